;; Case, parts of strings, and numbers as text.
(print (list (as-uppercase "café 1") (as-lowercase #\A) (as-uppercase #\1)))   ; => ("CAFÉ 1" #\a #\1)
(define word (copy-sequence "Dover"))
(as-uppercase! word)
(print word)                                                     ; => DOVER
(print (list (substring "London" 3) (substring "a😀b" 1 2)))     ; => ("don" "😀")
(print (list (number-to-string 1/2) (number-to-string 255 16)))  ; => ("1/2" "ff")
(print (map string-to-number '("12" "-6/4" "1e3" "x" "" "1/0"))) ; => (12 -3/2 1000.0 #f #f #f)
(print (integer-to-string -255 base: 16 size: 5))                ; => -00FF
(print (bind ((n end (string-to-integer " 42nd"))) (list n end)))   ; => (42 3)
(print (string-to-integer "none" default: 0))                    ; => 0
(substring "abc" 2 9)
; error: substring.*9
