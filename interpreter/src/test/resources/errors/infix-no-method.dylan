define method f (n :: <integer>) n end;
f(#(1, "two"));
