package dev.dover.analysis;

import dev.dover.core.Node;
import dev.dover.eval.Builtins;
import dev.dover.eval.Signature;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The table of special forms. Each is declared once, with its documentation. */
public final class SpecialForms {
  /** Lowers one form to core forms. */
  @FunctionalInterface
  interface Rule {
    Node lower(Analyser analyser, Form form);
  }

  record Definition(String name, String usage, String description, String example, Rule rule) {
    static boolean isNamed(@Nullable Definition definition, String name) {
      return definition != null && definition.name.equals(name);
    }

    boolean isInternal() {
      return name.startsWith(Analyser.UNCAPTURABLE);
    }
  }

  private static final SpecialForms ALL = new SpecialForms();

  private final Map<String, Definition> byName = new LinkedHashMap<>();

  private SpecialForms() {
    VariableForms.declare(this);
    MethodForms.declare(this);
    ClassForms.declare(this);
    ConditionalForms.declare(this);
    LoopForms.declare(this);
    ControlForms.declare(this);
    MacroForms.declare(this);
    CheckForms.declare(this);
  }

  /** Declares a form. One whose name begins {@code #%} is only for lowered code. */
  void define(String usage, String description, String example, Rule rule) {
    String name = Signature.nameIn(usage);
    byName.put(name, new Definition(name, usage, description, example, rule));
  }

  static @Nullable Definition named(String name) {
    return ALL.byName.get(name);
  }

  public static boolean isForm(String name) {
    return ALL.byName.containsKey(name);
  }

  /** Adds the forms' documentation to that of the built-ins. */
  public static void document(Builtins builtins) {
    builtins.topic("Forms");
    for (Definition form : ALL.byName.values()) {
      if (!form.isInternal()) {
        builtins.document(form.name(), form.usage(), form.description(), form.example());
      }
    }
  }
}
