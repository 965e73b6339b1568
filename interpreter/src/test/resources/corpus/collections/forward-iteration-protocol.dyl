;; The later protocol hands over all of its functions at once.
(define-class <twice> (<sequence>) item)
(define-method forward-iteration-protocol ((c <twice>))
  (values 0 2
          (method (c state) (+ state 1))
          (method (c state limit) (= state limit))
          (method (c state) state)
          (method (c state) (item c))
          (method (value c state) (set! (item c) value))
          (method (c state) state)))
(define c (make <twice> item: 'x))
(print (list (as <list> c) (size c) (element c 1)))         ; => ((x x) 2 x)

;; Built-in collections offer it, in both directions.
(define-method walk (protocol c)
  (bind ((start limit next done? key element (protocol c)))
    (for ((s start (next c s)) (seen '() (pair (list (key c s) (element c s)) seen)))
         ((done? c s limit) (reverse seen)))))
(print (walk forward-iteration-protocol '(a b)))            ; => ((0 a) (1 b))
(print (walk forward-iteration-protocol (as <table> #(a)))) ; => ((0 a))
(print (walk backward-iteration-protocol #(a b)))           ; => ((1 b) (0 a))
