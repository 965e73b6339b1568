;; A factory on tracks
;;
;; A <mobile-factory> inherits from two classes. As a unit it moves and can be destroyed. As a
;; city it is asked for tasks, and what it builds starts from where it stands. A city orders
;; one with (command 'factory city), a factory cannot, and the default player sometimes does.
;;
;; A command makes the unit, with owner:, size:, strength: and speed:, and puts a <build-event>
;; with date:, target: and unit: into *events*. (commands city) lists what a city may order.
;; To watch:  dover play --mod problem.dyl --replay match.html
;;
;;   dover test scripts/lessons/two-cities/7-factory

(use game)

;; To do: the right superclasses.
(define-class <mobile-factory> (<game-object>))

(define-method command ((task (singleton 'factory)) (city <city>) #key strategy)
  (error "the factory command is still to do"))

;; To do: methods of commands and choose-new-task.
