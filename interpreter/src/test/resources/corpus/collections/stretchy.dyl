(define v (make <stretchy-vector>))
(print (id? v (add! (add! v 1) 2)))                         ; => #t
(set! (element v 3) 4)
(print (as <list> v))                                       ; => (1 2 #f 4)
(remove! v #f)
(set! (size v) 2)
(print (as <list> v))                                       ; => (1 2)
(print (instance? (map inc v) <stretchy-vector>))           ; => #t

(define d (make <deque>))
(dotimes (i 20) (push d i) (push-last d (- i)))
(print (list (size d) (pop d) (pop-last d) (first d) (last d)))  ; => (40 19 -19 18 -18)
(print (as <list> (add! (as <deque> '(1 2)) 0)))            ; => (0 1 2)
(print (for ((s (final-state v) (previous-state v s)) (seen '() (pair (current-element v s) seen)))
            ((not s) seen)))                                ; => (1 2)
(pop (make <deque>))
; error: pop.*empty
