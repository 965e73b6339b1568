;; Only what contains itself gets a label.
(define shared (list 1 2))
(print (list shared shared (pair 0 shared)))     ; => ((1 2) (1 2) (0 1 2))
(define lasso (list 1 2 3))
(tail-setter (tail lasso) (tail (tail lasso)))
(print lasso)                                    ; => (1 . #0=(2 3 . #0#))
(define v (vector 1 2))
(set! (element v 1) v)
(print (list v lasso v))                         ; => (#0=#(1 #0#) (1 . #1=(2 3 . #1#)) #0#)
(define knot (list 1))
(head-setter knot knot)
(print knot)                                     ; => #0=(#0#)
(define-class <node> (<object>) link)
(define node (make <node>))
(set! (link node) (list node))
(print node)                                     ; => #<node link: (#<node>)>
(print (size (format "~s" (for ((i 0 (+ i 1)) (x '() (list x))) ((= i 50000) x)))))   ; => 100002
