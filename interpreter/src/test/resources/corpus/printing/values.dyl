;; Strings and characters are bare on their own, and quoted inside a collection.
(print "a\"b")                                   ; => a"b
(print (list "a\"b\n" #\space #\a 'b c: #t '()))   ; => ("a\"b\n" #\space #\a b c: #t ())
(princ 1) (princ #\-) (princ "x") (newline)      ; => 1-x
(print (vector 1 '(2 . 3) (vector)))             ; => #(1 (2 . 3) #())
(print (list <integer> (singleton 3)))           ; => (<integer> (singleton 3))
(define-class <point> (<object>) x y)
(print (make <point> x: 1 y: "two"))             ; => #<point x: 1 y: "two">
(print (make <point>))                           ; => #<point>
