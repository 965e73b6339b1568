(define-class <craft> (<object>) (crew type: <integer> init-value: 1 init-keyword: crew:))
(define-class <boat> (<craft>))
(define-class <plane> (<craft>))
(define-class <seaplane> (<boat> <plane>) floats)
(print (= (all-superclasses <seaplane>) (list <seaplane> <boat> <plane> <craft> <object>)))  ; => #t
(print (= (direct-superclasses <seaplane>) (list <boat> <plane>)))  ; => #t
(print (= (direct-subclasses <craft>) (list <boat> <plane>)))       ; => #t
(print (list (subclass? <seaplane> <craft>) (subclass? <craft> <craft>) (subclass? <boat> <plane>)))  ; => (#t #t #f)
(define s (make <seaplane>))
(print (list (id? (object-class s) <seaplane>) (instance? s <boat>) (instance? <boat> <class>)))  ; => (#t #t #t)
(print (list (slot-initialized? s crew) (slot-initialized? s floats)))  ; => (#t #f)

;; A descriptor tells a slot's options and reaches its storage.
(define d (slot-descriptor s crew))
(print (list (size (slot-descriptors <seaplane>)) (slot-descriptor s size)))  ; => (2 #f)
(print (list (id? (slot-getter d) crew) (id? (slot-setter d) crew-setter) (id? (slot-type d) <integer>)))  ; => (#t #t #t)
(print (list (slot-allocation d) (init-keyword d) (init-value d) (init-function d)))  ; => (instance crew: 1 #f)
(set! (slot-value s d) 4)
(print (list (crew s) (slot-value s d)))                    ; => (4 4)

;; Classes can be made, and closed, while the program runs.
(define <raft> (make <class> superclasses: <boat> debug-name: '<raft>))
(print (crew (make <raft>)))                                ; => 1
(seal <plane>)
(define-class <jet> (<plane>))
; error: <plane>.*sealed
