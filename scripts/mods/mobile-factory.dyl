;;; The mobile factory: one class that inherits from two.
;;; As a <unit> it drives to the front and can be destroyed. As a <city> it is asked for tasks,
;;; and what it builds starts from wherever it stands. Players order one with
;;; (command 'factory city), and people by typing factory.
;;;
;;;   dover play --mod scripts/mods/mobile-factory.dyl

(use game)

(define *factory-cost* 3)       ; in tasks of the city that builds it
(define *factory-size* 8)       ; it builds as fast as a city of this size
(define *factory-strength* 12)
(define *factory-speed* 0.5)
(define *factory-chance* 0.1)   ; that the default player orders one

(define-class <mobile-factory> (<city> <unit>))

;; Unless it is told otherwise, a factory stops just short of the middle of the board.
(define-method forward-base ((city <city>))
  (bind ((step (max 1 (- (floor (/ *brd-size* 2)) 1))))
    (make <guard> place: (from-home city step (- step 1)))))

;; A method on a singleton is all that a new command needs: (commands city) lists it.
(define-method command ((task (singleton 'factory)) (city <city>) #key strategy)
  (bind ((factory (make <mobile-factory>
                        owner: (owner city)
                        size: *factory-size*
                        strength: *factory-strength*
                        speed: *factory-speed*
                        power: 1
                        strategy: (or strategy (forward-base city)))))
    (prioq-insert! *events*
                   (make <build-event>
                         date: (+ *date* (* *factory-cost* (task-time city)))
                         target: city
                         unit: factory))
    task))

;; Factories do not build factories.
(define-method commands ((factory <mobile-factory>))
  (remove (next-method) 'factory))

;; The default player now and then orders a factory, and has its factories build army units.
(define-method choose-new-task ((city <city>))
  (if (< (random 1.0) *factory-chance*)
      (command 'factory city)
      (next-method)))

(define-method choose-new-task ((factory <mobile-factory>))
  (unless (ask-player factory)
    (command (if (< (random 1.0) 0.7) 'tank 'air) factory)))
