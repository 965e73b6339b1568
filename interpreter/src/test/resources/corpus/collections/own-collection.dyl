;; Three methods make a sequence that the whole library accepts.
(define-class <countdown> (<sequence>) (from <integer>))
(define-method initial-state ((c <countdown>)) (and (> (from c) 0) (from c)))
(define-method next-state ((c <countdown>) n) (and (> n 1) (- n 1)))
(define-method current-element ((c <countdown>) n) n)
(define-method class-for-copy ((c <countdown>)) <vector>)
(define c (make <countdown> from: 3))
(print (list (size c) (empty? c) (element c 1) (last c) (element c 7 default: #f)))  ; => (3 #f 2 1 #f)
(print (list (map inc c) (reverse c) (sort c) (choose odd? c)))  ; => (#(4 3 2) #(1 2 3) #(1 2 3) #(3 1))
(print (list (as <list> c) (reduce + 0 c) (apply + c) (= c '(3 2 1)) (member? 2 c)))  ; => ((3 2 1) 6 6 #t #t)
(print (concatenate '(4) c))                                ; => (4 3 2 1)
(for-each ((n c) (letter "ab")) () (princ n) (princ letter))
(newline)                                                   ; => 3a2b

;; A mutable sequence that make can size is also the class of results.
(define-class <row> (<mutable-sequence>) cells)
(define-method initialize ((r <row>) #key (size 0) fill) (set! (cells r) (make <vector> size: size fill: fill)))
(define-method initial-state ((r <row>)) (initial-state (cells r)))
(define-method next-state ((r <row>) s) (next-state (cells r) s))
(define-method current-element ((r <row>) s) (current-element (cells r) s))
(define-method (setter current-element) ((r <row>) s v) (set! (current-element (cells r) s) v))
(define r (as <row> '(2 3 1)))
(set! (element r 0) 5)
(print (list (cells (map inc r)) (cells (sort r)) (cells (fill! r 0 start: 2))))  ; => (#(6 4 2) #(1 3 5) #(5 3 0))

;; A collection with its own keys adds current-key.
(define-class <glossary> (<explicit-key-collection>) entries)
(define-method initial-state ((g <glossary>)) (initial-state (entries g)))
(define-method next-state ((g <glossary>) s) (next-state (entries g) s))
(define-method current-element ((g <glossary>) s) (tail (current-element (entries g) s)))
(define-method current-key ((g <glossary>) s) (head (current-element (entries g) s)))
(define g (make <glossary> entries: '((a . 1) (b . 2))))
(print (list (key-sequence g) (element g 'b) (find-key g even?) (element (as <table> g) 'a)))  ; => ((a b) 2 b 1)

(define-class <hollow> (<sequence>))
(size (make <hollow>))
; error: <hollow>.*initial-state
