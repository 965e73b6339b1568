Module: streams

define function show (#rest results) format-out("%=\n", results) end;

begin
  let input = make(<string-stream>, contents: "ab\nc\nd\ne");
  show(read-element(input), stream-at-end?(input), read-line(input));   // => #('a', #f, "b")
  show(read-element(input), read-element(input), read-to-end(input));   // => #('c', '\n', "d\ne")
  show(stream-at-end?(input), read-element(input, on-end-of-stream: 0)); // => #(#t, 0)
  write(*standard-output*, "xyz\n!", start: 1, end: 4);                  // => yz
end;

// A string is read exactly as it is, with no line end added or changed.
show(with-input-from-string (in = "a\r\nb") list(peek(in), read-to-end(in)) end);   // => #(#('a', "a\r\nb"))
with-input-from-string (in = "north\r\nsouth")
  let (one, one-ended?) = read-line(in);
  let (two, two-ended?) = read-line(in);
  show(one, one-ended?, two, two-ended?, peek(in, on-end-of-stream: #f));   // => #("north", #t, "south", #f, #f)
  close(in)
end;

// print-message is for people only.
define class <buoy> (<object>) end;
define method print-message (b :: <buoy>, out :: <stream>) write(out, "a buoy") end;
format-out("%s %=\n", make(<buoy>), make(<buoy>));   // => a buoy #<buoy>

format-out("%c\n", "seven");   // error: needs a character
