;; Frames and closures: where a name gets its value, and how a method keeps
;; private state.
;;
;;   dover test scripts/lessons/1-frames-and-closures.dyl
;;   dover trace scripts/lessons/1-frames-and-closures.dyl -e "(fare 3)" --scope both

;;; Calls make frames

;; A frame is a small table from names to values, with a link to a parent frame.
;; To find a name, look in the current frame, then in its parent, and so on up to
;; the globals. Each call makes a frame for its parameters, and `bind` makes one
;; for each of its bindings. An inner name hides an outer one and leaves it alone.

(define *toll* 2)

(define-method crossing-cost ((axles <integer>))
  (bind ((*toll* (* *toll* axles)))   ; the right side still sees the global
    (+ *toll* 1)))

(check-expect (crossing-cost 3) 7)
(check-expect *toll* 2)

;;; A method remembers where it was made

;; Evaluating `(method ...)` gives a closure: the code, together with the frame
;; that was current. The frame of a call hangs from that frame, whoever calls.

(define-method fare ((miles <integer>))
  (bind ((rate 10)
         (price (method (distance) (* rate distance))))
    (bind ((rate 99))
      (price miles))))

;; `price` was made where rate is 10. If frames hung from the caller's frame
;; instead (dynamic scope), this would be 297. The trace above draws both.
(check-expect (fare 3) 30)

;; The closure holds the frame, not a copy of the values in it. It therefore sees
;; a later `set!`, which changes a binding and makes no frame.

(define-method fare-after-rise ((miles <integer>))
  (bind ((rate 10)
         (price (method (distance) (* rate distance))))
    (set! rate 12)
    (price miles)))

(check-expect (fare-after-rise 3) 36)

;;; Frames outlive their calls

;; A frame lasts as long as some closure holds it. Every call of make-turnstile
;; makes a new frame, so every turnstile has a count that nothing else can reach.

(define-method make-turnstile ()
  (bind ((passed 0))
    (method () (set! passed (+ passed 1)))))

(check-expect (bind ((north (make-turnstile))
                     (south (make-turnstile)))
                (north)
                (north)
                (list (north) (south)))
              '(3 1))

;; Two closures made in one frame share it. This is an object in all but name.

(define-method make-purse ((coins <integer>))
  (values (method (n) (set! coins (+ coins n)))
          (method (n)
            (if (> n coins)
                (error "cannot spend ~a with only ~a" n coins)
                (set! coins (- coins n))))))

(check-expect (bind ((earn spend (make-purse 5)))
                (earn 10)
                (spend 12))
              3)
(check-error (bind ((earn spend (make-purse 5))) (spend 6))
             "cannot spend 6 with only 5")

;;; Loops

;; Each pass of a loop has a frame of its own, so closures made in different
;; passes do not share the loop variable.

(define-method multipliers ((n <integer>))
  (for ((i n (- i 1))
        (made '() (pair (method (x) (* i x)) made)))
       ((= i 0) made)))

(check-expect (map (method (f) (f 10)) (multipliers 3)) '(10 20 30))

;;; Try it

;; 1. Draw the frames of (fare-after-rise 3), then compare with `dover trace`.
;; 2. Make all turnstiles add to one shared total as well as to their own counts.
;;    Which frame must the total live in?
;; 3. Write (once f), which returns a method that calls f the first time, and
;;    after that returns the same answer without calling it.
