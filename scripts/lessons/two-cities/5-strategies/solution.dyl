;; Tanks with a plan: a solution.
;;
;;   dover run solution.dyl checks.dyl

(use game)

;; Go to the place and wait. Once count tanks are there, all of them head for the enemy for good.
(define-class <rally> (<strategy>)
  (place <place>)
  (count init-keyword: count: init-value: 3))

(define-method choose-move ((plan <rally>) (tank <tank-corps>))
  (cond ((not (id? (location tank) (place plan))) (step-toward tank (place plan)))
        ((< (size (troops (place plan))) (count plan)) #f)
        (else: (for-each ((friend (troops (place plan)))) ()
                 (when (instance? (strategy friend) <rally>)
                   (set! (strategy friend) (make <charge>))))
               (next-method))))

;; After its usual turn, the tank pays 1 strength for a second one, by tank-move. It does not
;; pay with the last of its strength.
(define-class <forced-march> (<strategy>))

(define-method process-event ((event <move-event>) (tank <tank-corps>))
  (next-method)
  (when (and (instance? (strategy tank) <forced-march>) (alive? tank) (> (strength tank) 1))
    (set! (strength tank) (- (strength tank) 1))
    (tank-move tank)))
