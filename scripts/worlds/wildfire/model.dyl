;; Wildfire: one search, two shapes. Burning cells wait in a deque. Taking the oldest makes
;; it a queue, and the fire spreads in rings; taking the newest makes it a stack, and the
;; fire runs off in one direction.
;;
;;   dover test scripts/worlds/wildfire      runs the checks
;;   dover run scripts/worlds/wildfire/play.dyl      shows the two side by side
(use grid)

;; The full cells are those that have caught fire.
(define-class <wildfire> (<grid>)
  (take-next required-init-keyword: take-next:)
  (burning init-function: (method () (make <deque>)))
  (burnt init-value: '()))              ; the latest first

(define (queue-fire height width)
  (make <wildfire> height: height width: width take-next: pop))

(define (stack-fire height width)
  (make <wildfire> height: height width: width take-next: pop-last))

(define-method ignite! ((fire <wildfire>) row column)
  (when (cell-empty? fire row column)
    (set-full! fire row column)
    (push-last (burning fire) (list row column)))
  fire)

;; One step of the search: a burning cell lights its neighbours and goes out.
(define-method spread! ((fire <wildfire>))
  (unless (empty? (burning fire))
    (bind ((cell ((take-next fire) (burning fire))))
      (for-each ((neighbour (apply four-neighbours fire cell))) ()
        (apply ignite! fire neighbour))
      (set! (burnt fire) (cons cell (burnt fire)))))
  fire)

(define-method clear! ((fire <wildfire>))
  (set! (burning fire) (make <deque>))
  (set! (burnt fire) '())
  (next-method))

;; The cells that so many steps burn, in order, from the middle of a 7 by 7 forest.
(define (course-of make-fire steps)
  (bind ((fire (ignite! (make-fire 7 7) 3 3)))
    (dotimes (step steps) (spread! fire))
    (reverse (burnt fire))))

(check-expect (course-of queue-fire 5) '((3 3) (2 3) (4 3) (3 2) (3 4)))
(check-expect (course-of stack-fire 4) '((3 3) (3 4) (3 5) (3 6)))
(check-expect (course-of queue-fire 99)
              (breadth-first-search (make <grid> height: 7 width: 7) '((3 3))))
(check-expect (course-of stack-fire 99)
              (depth-first-search (make <grid> height: 7 width: 7) '((3 3))))
