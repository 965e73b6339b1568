;; format returns a string, or writes it when given #t or a stream first.
(print (format "~a and ~s, 100% ~~" "x" "y"))        ; => x and "y", 100% ~
(print (format "[~5d|~05d|~5a|~5@a]" 42 -42 'ab 'ab))   ; => [   42|-0042|ab   |   ab]
(print (format "~b ~o ~x ~A" 5 8 255 #\z))           ; => 101 10 ff z
(print (format "~,2f ~,0f ~6,1f ~f" 2/3 2.5 -0.04 1/4))   ; => 0.67 3    0.0 0.25
(format #t "~&one~&~&two~%")
; => one
; => two
(format *standard-output* "~a~%" (format #f "~s" #\a))   ; => #\a
(print (format-to-string "%s %= %c %3d%% ~" "a" '(1 "b") #\c 7))   ; => a #(1, "b") c   7% ~
(format "~a and ~a" 1)
; error: places for 2 values, but got 1
