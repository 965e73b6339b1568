;; Zombie Apocalypse: humans flee and zombies chase on a grid with obstacles. It shows
;; inheritance from a library's class, generators, and breadth-first distance fields.
;;
;;   dover test scripts/worlds/apocalypse      runs the checks
;;   dover run scripts/worlds/apocalypse/play.dyl      opens the window
(use grid)

;; The full cells of the grid are the obstacles. A cell is a list (row column).
(define-class <apocalypse> (<grid>)
  (zombie-cells init-function: (method () (make <stretchy-vector>)))
  (human-cells init-function: (method () (make <stretchy-vector>))))

(define-method initialize ((world <apocalypse>) #key (obstacles '()) (zombies '()) (humans '()))
  (next-method)
  (for-each ((cell obstacles)) () (at-cell add-obstacle! world cell))
  (for-each ((cell zombies)) () (at-cell add-zombie! world cell))
  (for-each ((cell humans)) () (at-cell add-human! world cell)))

;; Calls a function that takes a row and a column with a cell.
(define (at-cell function object cell)
  (unless (and (instance? cell <sequence>) (= (size cell) 2))
    (error "~s is not a cell: write (row column)" cell))
  (function object (first cell) (second cell)))

;;; Who is where

(define (occupied? world row column)
  (or (member? (list row column) (zombie-cells world) test: =)
      (member? (list row column) (human-cells world) test: =)))

(define-method add-obstacle! ((world <apocalypse>) row column)
  (when (occupied? world row column)
    (error "an obstacle cannot go at ~a, where someone is standing" (list row column)))
  (set-full! world row column))

(define (standing-place world row column)
  (when (cell-full? world row column)
    (error "nobody can stand at ~a, which is an obstacle" (list row column)))
  (list row column))

(define-method add-zombie! ((world <apocalypse>) row column)
  (add! (zombie-cells world) (standing-place world row column))
  world)

(define-method add-human! ((world <apocalypse>) row column)
  (add! (human-cells world) (standing-place world row column))
  world)

(define-method num-zombies ((world <apocalypse>))
  (size (zombie-cells world)))

(define-method num-humans ((world <apocalypse>))
  (size (human-cells world)))

;; These two yield cells in the order that they were added.
(define-method zombies ((world <apocalypse>))
  (generator (for-each ((cell (zombie-cells world))) () (yield cell))))

(define-method humans ((world <apocalypse>))
  (generator (for-each ((cell (human-cells world))) () (yield cell))))

(define-method clear! ((world <apocalypse>))
  (set! (zombie-cells world) (make <stretchy-vector>))
  (set! (human-cells world) (make <stretchy-vector>))
  (next-method))

;;; Moving

;; An array of four-way distances to the nearest 'human or 'zombie. Obstacles, and cells
;; that none of them can reach, have height times width.
(define-method compute-distance-field ((world <apocalypse>) side)
  (distance-field world
                  (case side
                    ((human) (human-cells world))
                    ((zombie) (zombie-cells world))
                    (else: (error "the side must be 'human or 'zombie, not ~s" side)))))

;; The best of staying and stepping to an open neighbour, by lot among equals. Obstacles are
;; left out first: their distance is the greatest of all, so they would lure a fleeing human.
(define (best-move world cell neighbours field best-of)
  (bind ((open (filter (method (next) (at-cell cell-empty? world next))
                       (at-cell neighbours world cell)))
         (choices (cons cell open))
         (distance (method (choice) (at-cell aref field choice)))
         (best (apply best-of (map distance choices)))
         (ties (filter (method (choice) (= (distance choice) best)) choices)))
    (element ties (random (size ties)))))

(define-method move-humans! ((world <apocalypse>) (zombie-field <array>))
  (set! (human-cells world)
        (map (method (cell) (best-move world cell eight-neighbours zombie-field max))
             (human-cells world)))
  world)

(define-method move-zombies! ((world <apocalypse>) (human-field <array>))
  (set! (zombie-cells world)
        (map (method (cell) (best-move world cell four-neighbours human-field min))
             (zombie-cells world)))
  world)
