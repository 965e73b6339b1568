;; Acts of God
;;
;; Add disasters to the game, with new classes and methods alone. Each waits in the queue as a
;; <natural-disaster> event whose target is a <disaster>, which nobody owns. When its date
;; comes it strikes with its probability: it announces its name and severity, and attacks
;; every unit and city. Struck or not, it comes up again *disaster-delay* days later.
;;
;; (make-attack! attacker victim) draws its damage from (power attacker). (places), troops and
;; city-at find the victims. To watch:  dover play --mod problem.dyl --replay match.html
;;
;;   dover test scripts/lessons/two-cities/6-disasters

(use game)

;; Name, probability and severity.
(define *natural-disasters* '(("Fog" 0.3 0.5) ("Flood" 0.04 6.0)))
(define *disaster-delay* 5)

;; To do: the right superclass for each, and the slots name, probability and severity.
(define-class <disaster> (<object>))
(define-class <natural-disaster> (<object>))

;; Returns an event for *start-time*.
(define-method make-natural-disaster ((name <string>) (probability <real>) (severity <real>))
  (error "make-natural-disaster is still to do"))

;; To do: a method of process-event.

(define-method init-game! (#rest options)
  (next-method)
  'to-do)   ; put each of *natural-disasters* into *events*
