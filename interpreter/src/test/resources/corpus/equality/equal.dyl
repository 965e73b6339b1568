(print (list (= 1 1.0) (= 1/2 .5) (id? 1 1.0) (id? 1/2 1/2) (id? 2.5 2.5) (id? #\a #\a)))  ; => (#t #t #f #t #t #t)
(print (list (= "ab" "ab") (id? (list 1) (list 1)) (= 'a a:) (= "a" 'a)))  ; => (#t #f #f #f)
(print (list (= 1 1 1) (= 1 1 2) (id? 'a 'a 'a) (/= 1 2) (/= '(1) '(1))))  ; => (#t #f #t #t #f)

;; Sequences of any classes are equal when their elements are.
(print (list (= '(1 2) #(1 2)) (= "ab" '(#\a #\b)) (= (range size: 2) '(0 1)) (= '() "")))  ; => (#t #t #t #t)
(print (list (= '(1 . 2) '(1 . 2)) (= '(1 . 2) '(1 2)) (= '(1 . #(2)) '(1 2)) (= '(1) '(1 2))))  ; => (#t #f #f #f)
(print (= (=hash '(1 "ab")) (=hash #(1.0 (#\a #\b)))))      ; => #t

;; Methods of = and binary= reach inside collections.
(define-class <coin> (<object>) value)
(define-class <note> (<object>) value)
(print (= (make <coin> value: 1) (make <coin> value: 1)))   ; => #f
(define-method binary= ((a <coin>) (b <coin>)) (= (value a) (value b)))
(define-method = ((a <note>) (b <note>)) (= (value a) (value b)))
(define-method purse (n) (list (make <coin> value: 1) (vector (make <note> value: n))))
(print (list (= (purse 5) (purse 5)) (= (purse 5) (purse 10)) (/= (purse 5) (purse 5))))  ; => (#t #f #f)
