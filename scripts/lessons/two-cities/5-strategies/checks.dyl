;; The checks of this problem. They are loaded after the answer.
;;
;;   dover run problem.dyl checks.dyl

(use game)

;; The cities keep to walls, so that only the staged tanks move.
(define-method choose-new-task ((city <city>)) (command 'wall city))

(define (new-game) (init-game! interactive: '()))

(define (tank-at x y plan)
  (bind ((tank (make <tank-corps> owner: *london* strategy: plan)))
    (move-unit-to! tank x y)
    tank))

(define (rally-at x y) (make <rally> place: (board x y) count: 3))
(define (where unit) (list (place-x (location unit)) (place-y (location unit))))
(define (days-for moves) (/ (+ moves 0.5) *tank-speed*))

;; Two tanks wait. One of them must go round London, and not through it.
(check-expect (begin
                (new-game)
                (bind ((tanks (list (tank-at 0 1 (rally-at 2 0)) (tank-at 5 3 (rally-at 2 0)))))
                  (play-game! (days-for 10))
                  (map where tanks)))
              '((2 0) (2 0)))

;; A third sets them all off, and none turns back.
(check-expect (begin
                (new-game)
                (bind ((tanks (map (method (x) (tank-at x 1 (rally-at 1 1))) '(1 1 5))))
                  (play-game! (days-for 3))
                  (bind ((waiting (size (troops (board 1 1)))))
                    (play-game! (days-for 5))
                    (list waiting
                          (every? (method (tank) (> (distance tank (board 1 1)) 2)) tanks)))))
              '(2 #t))

;; The marcher goes twice as far as another tank, and pays for it.
(check-expect (begin
                (new-game)
                (bind ((tanks (list (tank-at 1 0 (make <forced-march>))
                                    (tank-at 0 1 (make <charge>)))))
                  (play-game! (days-for 3))
                  (map (method (tank)
                         (list (distance tank *london*) (- *tank-strength* (strength tank))))
                       tanks)))
              '((7 3) (4 0)))

;; It stops hurrying at strength 1.
(check-expect (begin
                (new-game)
                (bind ((tank (tank-at 1 0 (make <forced-march>))))
                  (set! (strength tank) 2)
                  (play-game! (days-for 3))
                  (list (distance tank *london*) (strength tank))))
              '(5 1))
