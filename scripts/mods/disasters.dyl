;;; Natural disasters: a new kind of event, added without touching the rules.
;;; Every few days each disaster may strike, and then it attacks everything on the board.
;;;
;;;   dover play --mod scripts/mods/disasters.dyl

(use game)

;; Each entry is a name, the probability of striking at each try, and the severity.
(define *natural-disasters*
  '(("Storm" 0.2 1.5)
    ("Earthquake" 0.05 5.0)
    ("Sea monster" 0.01 12.0)))

;; The days between one try and the next.
(define *disaster-delay* 5)

;; Made without an owner, a game object belongs to nobody.
(define-class <disaster> (<game-object>)
  (name <string>)
  (probability <real>)
  (severity <real>))

;; make-attack! draws the damage from the attacker's power.
(define-method power ((disaster <disaster>))
  (severity disaster))

(define-class <natural-disaster> (<event>))

(define-method make-natural-disaster ((name <string>) (probability <real>) (severity <real>))
  (make <natural-disaster>
        date: *start-time*
        target: (make <disaster> name: name probability: probability severity: severity)))

(define-method everything-on-the-board ()
  (reduce (method (found place)
            (bind ((city (city-at place)))
              (concatenate found (troops place) (if city (list city) '()))))
          '()
          (places)))

(define-method process-event ((event <natural-disaster>) (disaster <disaster>))
  (when (< (random 1.0) (probability disaster))
    (print (format "~a strikes, with severity ~a!" (name disaster) (severity disaster)))
    (for-each ((victim (everything-on-the-board))) ()
      (make-attack! disaster victim)))
  (set! (date event) (+ *date* *disaster-delay*))
  (prioq-insert! *events* event))

;; Every new game starts with the disasters in its queue.
(define-method init-game! (#rest options)
  (next-method)
  (for-each ((entry *natural-disasters*)) ()
    (prioq-insert! *events* (apply make-natural-disaster entry))))
