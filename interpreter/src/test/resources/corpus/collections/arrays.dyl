(define grid (make <array> dimensions: '(2 3) fill: 0))
(set! (aref grid 1 2) 'corner)
(set! (element grid '(0 1)) 'top)
(print (list (aref grid 1 2) (element grid '(1 2)) (element grid 5) (index grid 0 1)))  ; => (corner corner corner top)
(print (list (dimensions grid) (rank grid) (dimension grid 1) (size grid)))  ; => ((2 3) 2 3 6)
(print (row-major-index grid 1 0))                          ; => 3
(print (as <list> grid))                                    ; => (0 top 0 0 0 corner)
(print (element grid '(2 0) default: 'outside))             ; => outside
(print (dimensions (map list grid)))                        ; => (2 3)
(print (list (make <array> dimensions: '(2)) (dimensions #(1 2)) (aref "ab" 1)))  ; => (#(#f #f) (2) #\b)
(print (list (make <vector> size: 2 fill: 1) (make <string> size: 2 fill: #\x)))  ; => (#(1 1) "xx")
(print (handler-case (make <array> dimensions: (make <list> size: 33 fill: 1)) ((<error>) 'too-many)))  ; => too-many
(aref grid 0 3)
; error: aref.*3.*0 to 2
