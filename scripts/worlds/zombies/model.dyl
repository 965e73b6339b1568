;; The rules of Zombies, designed as How to Design Programs teaches: a world is one
;; immutable value, and each rule is a function from a world to the next, with its checks.
;;
;;   dover test scripts/worlds/zombies      runs the checks
;;   dover run scripts/worlds/zombies/play.dyl      plays the game
(use worlds)

;;; Constants. Speeds are in pixels a tick.

(define field-size 400)
(define pspeed 5)
(define zspeed 1)
(define close-enough 12)
(define background (empty-scene field-size field-size "honeydew"))
(define player-icon (circle 8 "solid" "forest green"))
(define zombie-icon (circle 8 "solid" "firebrick"))

;;; Posns as arrows

(define (posn-sum a b)
  (make-posn (+ (posn-x a) (posn-x b)) (+ (posn-y a) (posn-y b))))
(check-expect (posn-sum (make-posn 1 2) (make-posn 10 20)) (make-posn 11 22))

(define (posn-diff a b)
  (make-posn (- (posn-x a) (posn-x b)) (- (posn-y a) (posn-y b))))
(check-expect (posn-diff (make-posn 1 2) (make-posn 10 20)) (make-posn -9 -18))

(define (posn-scale factor p)
  (make-posn (* factor (posn-x p)) (* factor (posn-y p))))
(check-expect (posn-scale 3 (make-posn 1 -2)) (make-posn 3 -6))

;; How long an arrow is.
(define (posn-length p)
  (sqrt (+ (sqr (posn-x p)) (sqr (posn-y p)))))

(define (dist a b)
  (posn-length (posn-diff a b)))
(check-expect (dist (make-posn 1 1) (make-posn 6 13)) 13)
(check-expect (dist (make-posn 7 7) (make-posn 7 7)) 0)

;; The arrow of length 1 that points from origin towards p.
(define (direction p origin)
  (bind ((arrow (posn-diff p origin)))
    (posn-scale (/ 1 (posn-length arrow)) arrow)))
(check-expect (direction (make-posn 10 50) (make-posn 10 20)) (make-posn 0 1))
(check-within (direction (make-posn 0 0) (make-posn 9 9)) (make-posn -0.707 -0.707) 0.001)

;; One whole stride from p towards target, which must be somewhere else.
(define (approach-helper p target speed)
  (posn-diff p (posn-scale speed (direction p target))))
(check-expect (approach-helper (make-posn 30 40) (make-posn 0 0) 10) (make-posn 24 32))
(check-expect (approach-helper (make-posn 1 0) (make-posn 0 0) 5) (make-posn -4 0))

;; Where p is after a tick of heading for target. It never goes past.
(define (approach p target speed)
  (if (<= (dist p target) speed)
      target
      (approach-helper p target speed)))
(check-expect (approach (make-posn 0 0) (make-posn 0 100) 5) (make-posn 0 5))
(check-expect (approach (make-posn 1 0) (make-posn 0 0) 5) (make-posn 0 0))
(check-expect (approach (make-posn 8 8) (make-posn 8 8) 5) (make-posn 8 8))

;;; The player alone

;; Both fields are posns: where the player is, and where the player is heading.
(define-struct pworld [player goal])

(define centre (make-posn (/ field-size 2) (/ field-size 2)))
(define resting (make-pworld centre centre))

(define (move-player world)
  (make-pworld (approach (pworld-player world) (pworld-goal world) pspeed)
               (pworld-goal world)))
(check-expect (move-player resting) resting)
(check-expect (pworld-player (move-player (make-pworld (make-posn 0 0) (make-posn 99 0))))
              (make-posn pspeed 0))

;; A drag goes on beyond the window's edge, where the player must not follow.
(define (within-field coordinate)
  (max 0 (min field-size coordinate)))

(define (update-pgoal world x y event)
  (if (or (mouse=? event "button-down") (mouse=? event "drag"))
      (make-pworld (pworld-player world) (make-posn (within-field x) (within-field y)))
      world))
(check-expect (pworld-goal (update-pgoal resting 3 4 "button-down")) (make-posn 3 4))
(check-expect (pworld-goal (update-pgoal resting -30 900 "drag")) (make-posn 0 field-size))
(check-expect (update-pgoal resting 3 4 "move") resting)

(define (place-at icon p scene)
  (place-image icon (posn-x p) (posn-y p) scene))

(define (draw-pworld world)
  (place-at player-icon (pworld-player world) background))
(check-expect (draw-pworld resting) (overlay player-icon background))

;; For practice, with no zombies.
(define (run-pworld world)
  (big-bang world
    (on-tick move-player)
    (on-mouse update-pgoal)
    (to-draw draw-pworld)))

;;; The player and the zombies

;; A pworld, and a list of posns with one for each zombie.
(define-struct zworld [pworld zombies])

(define (zworld-player world)
  (pworld-player (zworld-pworld world)))

(define (draw-zombies zombies scene)
  (if (empty? zombies)
      scene
      (draw-zombies (rest zombies) (place-at zombie-icon (first zombies) scene))))

(define (draw-zworld world)
  (draw-zombies (zworld-zombies world) (draw-pworld (zworld-pworld world))))
(check-expect (draw-zworld (make-zworld resting empty)) (draw-pworld resting))
(check-expect (draw-zworld (make-zworld resting (list (make-posn 20 30))))
              (place-image zombie-icon 20 30 (draw-pworld resting)))

(define (move-zombies zombies meal)
  (map (method (zombie) (approach zombie meal zspeed)) zombies))
(check-expect (move-zombies empty centre) empty)
(check-expect (move-zombies (list (make-posn 9 0) (make-posn 0 1)) (make-posn 0 0))
              (list (make-posn (- 9 zspeed) 0) (make-posn 0 0)))

(define (move-everyone world)
  (make-zworld (move-player (zworld-pworld world))
               (move-zombies (zworld-zombies world) (zworld-player world))))
(check-expect (move-everyone (make-zworld resting (list (make-posn 200 0))))
              (make-zworld resting (list (make-posn 200 zspeed))))

(define (update-pgoal-2 world x y event)
  (make-zworld (update-pgoal (zworld-pworld world) x y event) (zworld-zombies world)))
(check-expect (update-pgoal-2 (make-zworld resting empty) 3 4 "drag")
              (make-zworld (make-pworld centre (make-posn 3 4)) empty))

(define (any-close? zombies p)
  (and (cons? zombies)
       (or (< (dist (first zombies) p) close-enough)
           (any-close? (rest zombies) p))))

(define (the-end world)
  (any-close? (zworld-zombies world) (zworld-player world)))
(check-expect (the-end (make-zworld resting empty)) #false)
(check-expect (the-end (make-zworld resting (list (make-posn 0 0) (make-posn 205 200)))) #true)
(check-expect (the-end (make-zworld resting (list (make-posn (+ 200 close-enough) 200)))) #false)

;;; Setting up

;; Anywhere but near the centre, so that the player has time to reach for the mouse.
(define (random-zombie)
  (bind ((p (make-posn (random field-size) (random field-size))))
    (if (< (dist p centre) (/ field-size 3)) (random-zombie) p)))

(define (generate-zombies count)
  (if (zero? count)
      empty
      (cons (random-zombie) (generate-zombies (- count 1)))))
(check-expect (generate-zombies 0) empty)
(check-random (generate-zombies 2) (list (random-zombie) (random-zombie)))
(check-expect (the-end (make-zworld resting (generate-zombies 200))) #false)

(define ten-zombies (generate-zombies 10))
(check-expect (length ten-zombies) 10)

(define (draw-ending world)
  (place-image (text "Eaten!" 40 "black") (/ field-size 2) 50 (draw-zworld world)))

;; Plays against a list of zombies, and returns the last world.
(define (run-zworld zombies)
  (big-bang (make-zworld resting zombies)
    (window-title "Zombies: click or drag to run")
    (on-tick move-everyone)
    (on-mouse update-pgoal-2)
    (to-draw draw-zworld)
    (stop-when the-end draw-ending)))
