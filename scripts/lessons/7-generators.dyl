;; Generators: code that pauses, hands out a value, and later goes on from where it
;; stopped.
;;
;;   dover test scripts/lessons/7-generators.dyl

;;; yield and next

;; (generator ...) runs nothing yet. Each `next` runs the body as far as a `yield`,
;; and the body's frames wait, as they are, for the `next` after that.

(define-method countdown ((from <integer>))
  (generator
    (for ((n from (- n 1))) ((= n 0))
      (yield n))
    (yield 'lift-off)))

(check-expect (bind ((g (countdown 2)))
                (list (next g) (next g) (next g) (next g default: 'over)))
              '(2 1 lift-off over))

;; A generator is a collection, but one that is used up by reading it.

(check-expect (bind ((g (countdown 3)))
                (list (as <list> g) (as <list> g)))
              '((3 2 1 lift-off) ()))

;;; Without end

;; Values are made only when asked for, so there need not be a last one.

(define-method counting-from ((start <integer>))
  (generator
    (for ((n start (+ n 1))) (#f)
      (yield n))))

(define-method first-few ((count <integer>) source)
  (as <list> (generator (dotimes (i count) (yield (next source))))))

(define-method keeping ((wanted? <function>) source)
  (generator
    (for-each ((item source)) ()
      (when (wanted? item)
        (yield item)))))

(check-expect (first-few 3 (keeping odd? (counting-from 10))) '(11 13 15))

;; Generators stack up like filters on a pipe. Each prime found here adds one more,
;; which holds back that prime's multiples.

(define-method primes ()
  (generator
    (bind ((candidates (counting-from 2)))
      (while #t
        (bind ((prime (next candidates)))
          (yield prime)
          (set! candidates
                (keeping (method (n) (/= (modulo n prime) 0)) candidates)))))))

(check-expect (first-few 8 (primes)) '(2 3 5 7 11 13 17 19))

;;; Recursion

;; A `yield` belongs to the generator that it is written in, and a method called
;; from there cannot yield on its behalf. To recur, make an inner generator and
;; pass its values on.

(define-method leaves (tree)
  (generator
    (if (instance? tree <list>)
        (for-each ((branch tree)) ()
          (for-each ((leaf (leaves branch))) ()
            (yield leaf)))
        (yield tree))))

(check-expect (as <list> (leaves '((a (b)) () (c d)))) '(a b c d))

;;; send

;; (send g v) is `next` with a message: the paused `yield` returns v. A generator
;; that has not started is not waiting at a `yield`, so the first value is dropped.

(define-method running-average ()
  (generator
    (for ((count 1 (+ count 1))
          (total (yield 'ready) (+ total (yield (/ total count)))))
         (#f))))

(check-expect (bind ((average (running-average)))
                (list (next average) (send average 10) (send average 20) (send average 5)))
              '(ready 10 15 35/3))

;;; Try it

;; 1. Write a generator of the Fibonacci numbers.
;; 2. Write (same-leaves? a b), which stops at the first leaf where two trees differ.
;; 3. Write countdown as a closure, with no generator. Where does the place at
;;    which it paused have to be kept?
