;; The window of Zombie Apocalypse. Choose a brush and paint with the mouse, then step either
;; side, or let both run. The heat map shows a distance field: hot is near.
;;
;;   dover run scripts/worlds/apocalypse/play.dyl
(load "model.dyl")
(load "../board.dyl")

(define-class <sandbox> (<object>)
  (town required-init-keyword: town:)
  (brush init-value: 'obstacle)
  (heat-source init-value: #f)          ; 'zombie, 'human, or #f for no heat map
  (running? init-value: #f))

;;; Actions

(define (flee! sandbox)
  (move-humans! (town sandbox) (compute-distance-field (town sandbox) 'zombie)))

(define (chase! sandbox)
  (move-zombies! (town sandbox) (compute-distance-field (town sandbox) 'human)))

(define (paint! sandbox row column)
  (bind ((world (town sandbox)))
    (cond ((id? (brush sandbox) 'eraser) (erase! world row column))
          ((or (cell-full? world row column) (occupied? world row column)) #f)
          ((id? (brush sandbox) 'obstacle) (add-obstacle! world row column))
          ((id? (brush sandbox) 'human) (add-human! world row column))
          (else: (add-zombie! world row column)))))

(define (erase! world row column)
  (set-empty! world row column)
  (set! (human-cells world) (remove (human-cells world) (list row column) test: =))
  (set! (zombie-cells world) (remove (zombie-cells world) (list row column) test: =)))

(define (brush-button key label kind)
  (make-button key label
               (method (sandbox) (set! (brush sandbox) kind))
               (method (sandbox) (id? (brush sandbox) kind))))

(define (heat-button key label side)
  (bind ((shown? (method (sandbox) (id? (heat-source sandbox) side))))
    (make-button key label
                 (method (sandbox) (set! (heat-source sandbox) (if (shown? sandbox) #f side)))
                 shown?)))

(define buttons
  (list (brush-button "o" "Obstacle" 'obstacle)
        (brush-button "h" "Human" 'human)
        (brush-button "z" "Zombie" 'zombie)
        (brush-button "e" "Erase" 'eraser)
        (make-button "f" "Flee" flee! never)
        (make-button "c" "Chase" chase! never)
        (make-button "r" "Run"
                     (method (sandbox) (set! (running? sandbox) (not (running? sandbox))))
                     running?)
        (heat-button "1" "Z field" 'zombie)
        (heat-button "2" "H field" 'human)
        (make-button "x" "Clear" (method (sandbox) (clear! (town sandbox))) never)))

;;; Handlers

(define (handle-mouse sandbox x y event)
  (bind ((cell (cell-under (town sandbox) x y)))
    (cond ((and cell (or (mouse=? event "button-down") (mouse=? event "drag")))
           (at-cell paint! sandbox cell))
          ((mouse=? event "button-down")
           (press (button-under buttons (town sandbox) x y) sandbox))))
  sandbox)

(define (handle-key sandbox key)
  (press (button-for-key buttons key) sandbox))

(define (handle-tick sandbox)
  (when (running? sandbox)
    (flee! sandbox)
    (chase! sandbox))
  sandbox)

;;; Drawing

(define (marker colour)
  (overlay (circle 6 "solid" colour) (circle 8 "solid" "white")))

;; From orange, for near, through pale yellow to blue.
(define (heat-colour farness)
  (bind ((blend (method (near middle far)
                  (round (if (< farness 1/2)
                             (+ near (* 2 farness (- middle near)))
                             (+ far (* 2 (- 1 farness) (- middle far))))))))
    (make-color (blend 240 255 110) (blend 110 245 160) (blend 50 190 215))))

(define (draw-heat world side scene)
  (bind ((field (compute-distance-field world side))
         (reached (breadth-first-search world (if (id? side 'human) (humans world) (zombies world))))
         (farthest (if (empty? reached) 1 (max 1 (at-cell aref field (last reached)))))
         (tiles (as <vector> (build-list (+ farthest 1)
                                         (method (n) (tile (heat-colour (/ n farthest))))))))
    (reduce (method (scene cell) (place-in-cell (element tiles (at-cell aref field cell)) cell scene))
            scene
            reached)))

(define (draw-town world heat-source)
  (bind ((ground (blank-board world "ivory"))
         (heated (if heat-source (draw-heat world heat-source ground) ground))
         (walled (place-in-cells (tile "dark slate gray") (full-cells world) heated))
         (peopled (place-in-cells (marker "forest green") (humans world) walled)))
    (place-in-cells (marker "dark red") (zombies world) peopled)))

(define (draw sandbox)
  (above (draw-town (town sandbox) (heat-source sandbox))
         (draw-buttons buttons sandbox (town sandbox))))

;;; The window

(define (wall row column down across length)
  (build-list length (method (n) (list (+ row (* n down)) (+ column (* n across))))))

(define (new-sandbox)
  (make <sandbox>
        town: (make <apocalypse> height: 30 width: 40
                    obstacles: (concatenate (wall 5 14 1 0 18) (wall 9 22 0 1 12) (wall 20 24 1 0 10))
                    humans: '((12 19) (16 28) (5 27))
                    zombies: '((14 5) (26 9)))))

(define (after-keys #rest keys)
  (reduce handle-key (new-sandbox) keys))
(check-expect (num-zombies (town (handle-mouse (after-keys "z") 5 5 "button-down"))) 3)
(check-expect (num-zombies (town (handle-mouse (after-keys "z") 5 5 "move"))) 2)
(check-expect (num-humans (town (handle-mouse (after-keys "e") 350 220 "drag"))) 2)
(check-expect (full-cells (town (handle-mouse (after-keys "x") 40 20 "drag"))) '((1 2)))
(check-expect (brush (handle-mouse (new-sandbox) 100 550 "button-down")) 'human)
(check-expect (heat-source (after-keys "1" "2" "2")) #f)
(check-expect (image-width (draw (after-keys "x" "1"))) 720)

(big-bang (new-sandbox)
  (window-title "Zombie Apocalypse")
  (on-tick handle-tick 1/5)
  (on-mouse handle-mouse)
  (on-key handle-key)
  (to-draw draw))
