Module: streams

define function show (#rest results) format-out("%=\n", results) end;

begin
  let input = make(<string-stream>, contents: "ab\nc\nd\ne");
  show(read-element(input), stream-at-end?(input), read-line(input));   // => #('a', #f, "b")
  show(read-element(input), read-element(input), read-to-end(input));   // => #('c', '\n', "d\ne\n")
  show(stream-at-end?(input), read-element(input, on-end-of-stream: 0)); // => #(#t, 0)
  write(*standard-output*, "xyz\n!", start: 1, end: 4);                  // => yz
end;
