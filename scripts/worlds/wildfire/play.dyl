;; Two forests catch fire at the same places. The left one keeps its burning cells in a queue
;; and the right one in a stack. Click to start more fires.
;;
;;   dover run scripts/worlds/wildfire/play.dyl
(load "model.dyl")
(load "../board.dyl")

(define side 21)
(define middle 10)

;; The two forests and a strip between them, as one grid for the mouse and the buttons.
(define whole-board (make <grid> height: side width: (+ side 1 side)))

(define-class <forests> (<object>)
  (fires init-function: (method () (list (queue-fire side side) (stack-fire side side))))
  (paused? init-value: #f))

(define (ignite-both! forests row column)
  (do (method (fire) (ignite! fire row column)) (fires forests))
  forests)

(define (step! forests)
  (do spread! (fires forests)))

(define (restart! forests)
  (do clear! (fires forests))
  (ignite-both! forests middle middle))

(define buttons
  (list (make-button "p" "Pause"
                     (method (forests) (set! (paused? forests) (not (paused? forests))))
                     paused?)
        (make-button "s" "Step" step! never)
        (make-button "r" "Restart" restart! never)))

;;; Handlers

(define (handle-tick forests)
  (unless (paused? forests) (step! forests))
  forests)

(define (handle-mouse forests x y event)
  (when (mouse=? event "button-down")
    (bind ((cell (cell-under whole-board x y)))
      (cond ((not cell) (press (button-under buttons whole-board x y) forests))
            ((/= (second cell) side)
             (ignite-both! forests (first cell) (modulo (second cell) (+ side 1)))))))
  forests)

(define (handle-key forests key)
  (press (button-for-key buttons key) forests))

;;; Drawing

;; Ash darkens with age, so the picture keeps the order of the search.
(define (ash age)
  (bind ((warmth (max 0 (- 150 age))))
    (tile (make-color (+ 50 warmth) (+ 45 (floor/ warmth 4)) 45))))

(define (draw-fire fire)
  (for ((cells (burnt fire) (rest cells))
        (age 0 (+ age 1))
        (scene (blank-board fire "dark sea green") (place-in-cell (ash age) (first cells) scene)))
       ((empty? cells) (place-in-cells (tile "orange") (burning fire) scene))))

(define (side-by-side left right)
  (beside left (tile "white") right))

(define (caption words)
  (overlay (text words 14 "black") (rectangle (* side cell-size) 28 "solid" "white")))

(define (draw forests)
  (above (apply side-by-side (map draw-fire (fires forests)))
         (draw-buttons buttons forests whole-board)
         (side-by-side (caption "A queue: breadth first") (caption "A stack: depth first"))))

;;; The window

(define (burning-in forests)
  (map (method (fire) (as <list> (burning fire))) (fires forests)))
(check-expect (burning-in (handle-mouse (make <forests>) 420 40 "button-down")) '(((2 1)) ((2 1))))
(check-expect (burning-in (handle-mouse (make <forests>) 385 40 "button-down")) '(() ()))
(check-expect (burning-in (handle-tick (handle-key (restart! (make <forests>)) "p")))
              '(((10 10)) ((10 10))))

(big-bang (restart! (make <forests>))
  (window-title "Wildfire: click to start a fire")
  (on-tick handle-tick)
  (on-mouse handle-mouse)
  (on-key handle-key)
  (to-draw draw))
