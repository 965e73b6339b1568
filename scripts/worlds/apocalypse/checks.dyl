;; Checks of the Zombie Apocalypse model.
;;
;;   dover test scripts/worlds/apocalypse/checks.dyl
(load "model.dyl")

(define (town #rest contents)
  (apply make <apocalypse> height: 3 width: 4 contents))

(define (field-of world side)
  (as <list> (compute-distance-field world side)))

(define (humans-after-fleeing world)
  (as <list> (humans (move-humans! world (compute-distance-field world 'zombie)))))

(define (zombies-after-chasing world)
  (as <list> (zombies (move-zombies! world (compute-distance-field world 'human)))))

;; Whether fifty tries give every one of the expected results, and no other.
(define (gives-just? try expected)
  (bind ((seen (map (method (n) (try)) (as <list> (range from: 0 size: 50))))
         (among (method (results) (method (result) (member? result results test: =)))))
    (and (every? (among expected) seen) (every? (among seen) expected) #t)))

;;; Keeping count
(check-expect (num-zombies (add-zombie! (town zombies: '((0 0))) 0 0)) 2)
(check-expect (as <list> (humans (add-human! (town humans: '((2 3) (0 1))) 1 1)))
              '((2 3) (0 1) (1 1)))
(check-expect (next (zombies (town zombies: '((1 2) (0 0))))) '(1 2))

(define cleared (clear! (town obstacles: '((1 1)) humans: '((0 0)) zombies: '((2 2)))))
(check-expect (list (num-humans cleared) (num-zombies cleared) (full-cells cleared)) '(0 0 ()))

;;; Distance fields
(check-expect (field-of (town humans: '((0 0) (2 3))) 'human) '(0 1 2 2  1 2 2 1  2 2 1 0))
(check-expect (field-of (town obstacles: '((0 1) (1 1)) zombies: '((0 0))) 'zombie)
              '(0 12 6 7  1 12 5 6  2 3 4 5))
(check-expect (field-of (town obstacles: '((0 1) (1 0)) zombies: '((0 0))) 'zombie)
              '(0 12 12 12  12 12 12 12  12 12 12 12))

;;; Humans go eight ways, may stay, and never enter an obstacle
(check-expect (humans-after-fleeing (town humans: '((1 1)) zombies: '((0 0)))) '((2 2)))
(check-expect (humans-after-fleeing (town humans: '((2 3)) zombies: '((0 0)))) '((2 3)))
(check-expect (humans-after-fleeing (town obstacles: '((2 3)) humans: '((1 3)) zombies: '((1 0))))
              '((0 3)))
(check-expect (gives-just? (method () (humans-after-fleeing (town humans: '((1 1)) zombies: '((1 0)))))
                           '(((0 2)) ((2 2))))
              #t)

;;; Zombies go four ways, and stay when they have arrived
(check-expect (zombies-after-chasing (town humans: '((1 1)) zombies: '((1 1) (1 3)))) '((1 1) (1 2)))
(check-expect (gives-just? (method () (zombies-after-chasing (town humans: '((1 1)) zombies: '((0 0)))))
                           '(((0 1)) ((1 0))))
              #t)
;; With nobody to chase, every cell is as far as an obstacle.
(check-expect (gives-just? (method () (zombies-after-chasing (town obstacles: '((0 1)) zombies: '((0 0)))))
                           '(((0 0)) ((1 0))))
              #t)

;;; Mistakes
(check-error (add-human! (town) 3 0))
(check-error (town obstacles: '((1 1)) zombies: '((1 1))))
(check-error (add-obstacle! (town humans: '((1 1))) 1 1))
(check-error (town humans: '(1 1)))
(check-error (compute-distance-field (town) 'vampire))
