Module: types

define function show (#rest results) format-out("%=\n", results) end;
define function refuses? (thunk) block () thunk(); #f exception (<type-error>) #t end end;

define constant <digit> = limited(<integer>, min: 0, max: 9);
define constant <answer> = one-of(#"yes", #"no");

define method kind (x) "other" end;
define method kind (x :: <integer>) "integer" end;
define method kind (x :: <digit>) "digit" end;
define method kind (x == 0) "zero" end;
define method kind (x :: type-union(<answer>, <boolean>)) "choice" end;
define method kind (x :: subclass(<number>)) "numeric class" end;
show(map(kind, list(0, 9, 10, no:, #t, maybe:, <integer>, <string>)));
// => #(#("zero", "digit", "integer", "choice", "choice", "other", "numeric class", "other"))

show(subtype?(<digit>, limited(<integer>, min: -1)), subtype?(<integer>, <digit>),
     subtype?(<digit>, false-or(<number>)), subtype?(false-or(<digit>), <integer>));
// => #(#t, #f, #t, #f)

define constant <digits> = limited(<vector>, of: <digit>);
begin
  let pin = make(<digits>, size: 3, fill: 1);
  pin[1] := 7;
  show(pin, instance?(pin, <digits>), instance?(#[1], <digits>), pin = #[1, 7, 1]);
  // => #(#[1, 7, 1], #t, #f, #t)
  show(instance?(pin, limited(<vector>, of: <digit>, size: 4)), instance?(pin, <vector>));
  // => #(#f, #t)
  show(refuses?(method () pin[0] := 10 end), refuses?(method () as(<digits>, #(1, 22)) end));
  // => #(#t, #t)
  show(instance?(map-as(<digits>, inc, #(1, 2)), <digits>), instance?(copy-sequence(pin), <digits>));
  // => #(#t, #t)

  let names = make(limited(<stretchy-vector>, of: <string>));
  add!(names, "a");
  let ages = make(limited(<table>, of: <integer>));
  ages[ann:] := 3;
  show(refuses?(method () add!(names, 1) end), refuses?(method () ages[bo:] := "x" end), names.size);
  // => #(#t, #t, 1)
end;

// A generic's declarations bind the methods that are added to it.
define generic bounds (thing :: <collection>) => (low :: <real>, #rest more);
define function fits? (new) block () add-method(bounds, new); #t exception (<error>) #f end end;
show(fits?(method (v :: <vector>) => (low :: <integer>, high) 0 end), fits?(method (v :: <list>) 0 end),
     fits?(method (n :: <number>) 0 end), fits?(method (s :: <string>) => (low) 0 end));
// => #(#t, #t, #f, #f)
begin
  let (required, more) = function-return-values(method () => (a :: <digit>, b) end);
  show(required.first == <digit>, required.second, more);   // => #(#t, <object>, #f)
end;
