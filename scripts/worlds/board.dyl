;; What the two grid games share: a board of square cells, with a row of buttons beneath it.
;; They load this file; it opens no window of its own.
;;
;;   dover test scripts/worlds/board.dyl
(use worlds)
(use grid)

(define cell-size 18)
(define button-height 34)

(define (board-width grid) (* cell-size (grid-width grid)))
(define (board-height grid) (* cell-size (grid-height grid)))

(define (blank-board grid colour)
  (rectangle (board-width grid) (board-height grid) "solid" colour))

(define (tile colour)
  (square cell-size "solid" colour))

;; The scene with an icon in the middle of a cell.
(define (place-in-cell icon cell scene)
  (place-image icon (* cell-size (+ (second cell) 0.5)) (* cell-size (+ (first cell) 0.5)) scene))

(define (place-in-cells icon cells scene)
  (reduce (method (scene cell) (place-in-cell icon cell scene)) scene cells))

;; The cell at a point, or #f.
(define (cell-under grid x y)
  (bind ((row (floor/ y cell-size))
         (column (floor/ x cell-size)))
    (and (on-grid? grid row column) (list row column))))

;; A button also answers to a key. Its action and lit? are functions of the world.
(define-struct button [key label action lit?])

(define (never world) #f)

(define (draw-button button world width)
  (overlay (above (text (button-label button) 13 "black")
                  (text (format "key ~a" (button-key button)) 10 "dim gray"))
           (rectangle width button-height "outline" "gray")
           (rectangle width button-height "solid"
                      (if ((button-lit? button) world) "gold" "white smoke"))))

(define (draw-buttons buttons world grid)
  (bind ((width (/ (board-width grid) (size buttons))))
    (apply beside (map (method (button) (draw-button button world width)) buttons))))

;; The button at a point, or #f.
(define (button-under buttons grid x y)
  (and (<= 0 (- y (board-height grid)) button-height)
       (element buttons (floor/ (* x (size buttons)) (board-width grid)) default: #f)))

(define (button-for-key buttons key)
  (any? (method (button) (and (key=? key (button-key button)) button)) buttons))

;; Does a button's action, if there is a button, and returns the world.
(define (press button world)
  (when button ((button-action button) world))
  world)

(define sample-grid (make <grid> height: 2 width: 4))
(define sample-buttons (list (make-button "a" "A" never never) (make-button "b" "B" never never)))
(check-expect (cell-under sample-grid 40 20) '(1 2))
(check-expect (cell-under sample-grid -1 20) #f)
(check-expect (button-key (button-under sample-buttons sample-grid 40 50)) "b")
(check-expect (button-under sample-buttons sample-grid 40 20) #f)
(check-expect (button-under sample-buttons sample-grid -5 50) #f)
(check-expect (button-for-key sample-buttons "c") #f)
