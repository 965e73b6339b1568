package dev.dover.compiler;

import static org.objectweb.asm.Opcodes.*;

import dev.dover.runtime.Truth;
import dev.dover.runtime.Values;
import org.objectweb.asm.Label;

/** Where the value of a form goes. Giving a value to a target always ends in a jump or a return. */
abstract class Target {
  final Assembler asm;

  Target(Assembler asm) {
    this.asm = asm;
  }

  /**
   * Takes the value on top of the JVM's stack.
   *
   * @param several whether it may be {@code Values}
   */
  abstract void take(Kind kind, boolean several);

  void take(Operand operand) {
    asm.load(operand);
    take(operand.kind, false);
  }

  /** Takes the truth of a JVM jump instruction whose operands are on the stack. */
  void takeTest(int jumpIfTrue) {
    Label yes = new Label();
    asm.out.visitJumpInsn(jumpIfTrue, yes);
    take(new Operand(Truth.FALSE));
    asm.mark(yes);
    take(new Operand(Truth.TRUE));
  }

  /** Drops the value. */
  static final class Discard extends Target {
    final Label next = new Label();

    Discard(Assembler asm) {
      super(asm);
    }

    @Override
    void take(Kind kind, boolean several) {
      asm.pop(kind);
      asm.jump(next);
    }

    @Override
    void take(Operand operand) {
      asm.mark(new Label());
      asm.jump(next);
    }
  }

  /** Goes one way for {@code #f}, and another for all else. */
  static final class Branch extends Target {
    final Label yes;
    final Label no;

    Branch(Assembler asm, Label yes, Label no) {
      super(asm);
      this.yes = yes;
      this.no = no;
    }

    @Override
    void take(Kind kind, boolean several) {
      if (kind.isUnboxed()) {
        asm.pop(kind);
        asm.jump(yes);
        return;
      }
      if (several) {
        asm.invoke(Values.class, "first");
      }
      asm.loadConstant(Truth.FALSE, Object.class);
      takeTest(IF_ACMPNE);
    }

    @Override
    void take(Operand operand) {
      if (operand.constant == null) {
        super.take(operand);
      } else {
        asm.mark(new Label());
        asm.jump(Truth.isTrue(operand.constant) ? yes : no);
      }
    }

    @Override
    void takeTest(int jumpIfTrue) {
      // The JVM numbers its tests in pairs of opposites, from an odd opcode.
      asm.out.visitJumpInsn(((jumpIfTrue + 1) ^ 1) - 1, no);
      asm.jump(yes);
    }
  }
}
