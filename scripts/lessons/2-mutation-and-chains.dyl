;; Mutation and chains: changing pairs in place, sharing, and lists that come back
;; round to their start.
;;
;;   dover test scripts/lessons/2-mutation-and-chains.dyl

;;; Sharing

;; A pair has two fields, head and tail. `pair` makes a new one. `head-setter` and
;; `tail-setter` change an old one, and the change shows in every list that passes
;; through it. (set! (head p) v) is another way to write (head-setter v p).

(check-expect (bind ((line (list 'bank 'angel))
                     (east (pair 'bow line))
                     (west (pair 'kew line)))
                (set! (head line) 'oval)
                (list east west))
              '((bow oval angel) (kew oval angel)))

;; `=` asks whether two things look alike. `id?` asks whether they are one thing,
;; so that changing either would change the other.

(check-expect (= (list 1 2) (list 1 2)) #t)
(check-expect (id? (list 1 2) (list 1 2)) #f)

;;; Chains

;; A chain is a list whose last tail points back at its first pair.
;;
;;     +--> [a|*]--> [b|*]--> [c|*]--+
;;     +-----------------------------+

(define-method final-pair ((items <pair>))
  (if (null? (tail items))
      items
      (final-pair (tail items))))

(define-method make-chain! ((items <pair>))
  (tail-setter items (final-pair items))
  items)

;; The argument is changed, so give make-chain! a fresh list and not a quoted one.
(define-method chain (#rest items)
  (make-chain! (copy-sequence items)))

;; The printer marks the pair that it comes back to.
(check-expect (format "~s" (chain 'a 'b 'c)) "#0=(a b c . #0#)")
(check-expect (size (chain 'a 'b 'c)) #f)
(check-error (make-chain! '()))

;;; Going round once

;; There is no end to look for, so stop at the pair where the walk began. That
;; takes `id?`: with `=`, the chain (x y x y) would seem to close after two pairs.

(define-method chain-length ((start <chain>))
  (for ((here (tail start) (tail here))
        (count 1 (+ count 1)))
       ((id? here start) count)))

(check-expect (chain-length (chain 'x)) 1)
(check-expect (chain-length (chain 'x 'y 'x 'y)) 4)

;;; Equal up to rotation

;; A chain has no true first item: (a b c) and (b c a) are one ring, entered at
;; different places. Two chains are equal when they have the same length, and some
;; pair of the second starts a lap that matches the first.

(define-method same-run? ((a <chain>) (b <chain>) (count <integer>))
  (or (= count 0)
      (and (= (head a) (head b))
           (same-run? (tail a) (tail b) (- count 1)))))

(define-method chain-equal? ((a <chain>) (b <chain>))
  (bind ((lap (chain-length a)))
    (bind-methods ((try (entry untried)
                     (and (> untried 0)
                          (or (same-run? a entry lap)
                              (try (tail entry) (- untried 1))))))
      (and (= lap (chain-length b))
           (try b lap)))))

(check-expect (chain-equal? (chain 1 2 3) (chain 3 1 2)) #t)
(check-expect (chain-equal? (chain 1 1 2) (chain 1 2 1)) #t)
(check-expect (chain-equal? (chain 1 2 3) (chain 3 2 1)) #f)   ; a mirror image
(check-expect (chain-equal? (chain 1 2) (chain 1 2 1 2)) #f)   ; twice as long

;;; Cutting pairs out

;; People stand in a ring and every nth one leaves. Pointing a tail past a pair
;; removes that pair; the last one left is its own tail.

(define-method last-one-standing ((people <pair>) (n <integer>))
  (bind ((ring (copy-sequence people))
         (before (final-pair ring)))
    (make-chain! ring)
    (until (id? before (tail before))
      (dotimes (i (- n 1))
        (set! before (tail before)))
      (set! (tail before) (tail (tail before))))
    (head before)))

(check-expect (last-one-standing '(1 2 3 4 5 6 7) 3) 4)
(check-expect (last-one-standing '(ann) 2) 'ann)

;;; Try it

;; 1. Write (unchain! c), which turns a chain back into a list.
;; 2. Write (splice! a b), which joins two chains into one by swapping two tails.
;;    What does it do when a and b are pairs of the same chain?
;; 3. A list may run straight for a while before it loops. Detect that with two
;;    walkers, one twice as fast as the other.
