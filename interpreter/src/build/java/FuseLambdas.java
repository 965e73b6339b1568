import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * A step of the build that makes Dover start faster, and changes nothing else. Its arguments are a
 * jar or a folder of classes, and a pattern for the names of the methods to look in.
 *
 * <p>Every built-in and form is declared with a lambda, and the JVM links each lambda separately,
 * which for hundreds of them takes several times as long as starting Java. So this replaces each
 * class's lambdas of one shape by instances of one ordinary class, which picks the body by number.
 */
public final class FuseLambdas extends ClassVisitor implements Opcodes {
  private static final String OBJECT = "java/lang/Object";

  private final String host;
  private final String methods;
  private final Map<String, Family> families = new LinkedHashMap<>();

  private FuseLambdas(String host, String methods, ClassVisitor next) {
    super(ASM9, next);
    this.host = host;
    this.methods = methods;
  }

  public static void main(String[] args) throws IOException {
    if (args[0].endsWith(".jar")) {
      try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]))) {
        fuseAll(jar.getPath("dev"), args[1]);
      }
    } else {
      fuseAll(Path.of(args[0]), args[1]);
    }
  }

  private static void fuseAll(Path folder, String methods) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
        fuse(file, methods);
      }
    }
  }

  private static void fuse(Path file, String methods) throws IOException {
    ClassReader reader = new ClassReader(Files.readAllBytes(file));
    if ((reader.getAccess() & (ACC_INTERFACE | ACC_MODULE)) != 0) {
      return;
    }
    ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    FuseLambdas fuser = new FuseLambdas(reader.getClassName(), methods, writer);
    reader.accept(fuser, 0);
    for (Family family : fuser.families.values()) {
      String simpleName = family.name.substring(family.name.lastIndexOf('/') + 1);
      Files.write(file.resolveSibling(simpleName + ".class"), family.toClass());
    }
    if (!fuser.families.isEmpty()) {
      Files.write(file, writer.toByteArray());
    }
  }

  @Override
  public MethodVisitor visitMethod(
      int access, String name, String type, String signature, String[] exceptions) {
    MethodVisitor next = super.visitMethod(access, name, type, signature, exceptions);
    if (!name.matches(methods)) {
      return next;
    }
    return new MethodVisitor(ASM9, next) {
      @Override
      public void visitInvokeDynamicInsn(String method, String site, Handle linker, Object... how) {
        if (linker.getName().equals("metafactory")) {
          Type erased = (Type) how[0];
          Body body = new Body((Handle) how[1], join(site, erased.getArgumentTypes()), erased);
          if (body.needsOnlyCasts()) {
            Family family = families.computeIfAbsent(site, key -> new Family(site, method, erased));
            visitIntInsn(SIPUSH, family.bodies.size());
            visitMethodInsn(INVOKESTATIC, family.name, "of", family.factoryType(), false);
            family.bodies.add(body);
            return;
          }
        }
        super.visitInvokeDynamicInsn(method, site, linker, how);
      }
    };
  }

  @Override
  public void visitEnd() {
    families.values().forEach(Family::addSwitchToHost);
    super.visitEnd();
  }

  /** What one lambda calls, and what it has to call it with: captured values, then arguments. */
  private record Body(Handle target, Type[] given, Type erased) {
    /** One that would box or widen a value is left to the JVM. */
    boolean needsOnlyCasts() {
      Type[] wanted = wanted();
      for (int i = 0; i < given.length; i++) {
        if (!castable(given[i], wanted[i])) {
          return false;
        }
      }
      return erased.getReturnType().equals(Type.VOID_TYPE)
          || castable(result(), erased.getReturnType());
    }

    void callAndReturn(MethodVisitor code) {
      if (target.getTag() == H_NEWINVOKESPECIAL) {
        code.visitTypeInsn(NEW, target.getOwner());
        code.visitInsn(DUP);
      }
      load(code, 0, given, wanted());
      int opcode =
          switch (target.getTag()) {
            case H_INVOKESTATIC -> INVOKESTATIC;
            case H_INVOKEVIRTUAL -> INVOKEVIRTUAL;
            case H_INVOKEINTERFACE -> INVOKEINTERFACE;
            default -> INVOKESPECIAL;
          };
      code.visitMethodInsn(
          opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
      cast(code, result(), erased.getReturnType());
      code.visitInsn(erased.getReturnType().getOpcode(IRETURN));
    }

    private Type[] wanted() {
      List<Type> types = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
      if (target.getTag() != H_INVOKESTATIC && target.getTag() != H_NEWINVOKESPECIAL) {
        types.add(0, Type.getObjectType(target.getOwner()));
      }
      return types.toArray(Type[]::new);
    }

    private Type result() {
      return target.getTag() == H_NEWINVOKESPECIAL
          ? Type.getObjectType(target.getOwner())
          : Type.getReturnType(target.getDesc());
    }
  }

  /** A class's lambdas that have the same interface and capture the same types. */
  private final class Family {
    /** Differs between patterns, so that a class can go through this step twice. */
    private final String id = Math.floorMod(methods.hashCode(), 100) + "_" + families.size();

    final String name = host + "$Fused" + id;
    final List<Body> bodies = new ArrayList<>();
    private final String switchName = "fused$" + id;
    private final String site;
    private final String method;
    private final Type erased;

    /** The captured values, and last the number of the body. */
    private final Type[] fields;

    Family(String site, String method, Type erased) {
      this.site = site;
      this.method = method;
      this.erased = erased;
      this.fields = join(site, Type.INT_TYPE);
    }

    String factoryType() {
      return Type.getMethodDescriptor(Type.getReturnType(site), fields);
    }

    private String switchType() {
      String given = Type.getMethodDescriptor(Type.VOID_TYPE, bodies.get(0).given());
      return Type.getMethodDescriptor(erased.getReturnType(), join(given, Type.INT_TYPE));
    }

    /** The switch goes in the lambdas' own class, where their private bodies can be called. */
    void addSwitchToHost() {
      MethodVisitor code =
          cv.visitMethod(ACC_STATIC | ACC_SYNTHETIC, switchName, switchType(), null, null);
      Label[] cases = Stream.generate(Label::new).limit(bodies.size()).toArray(Label[]::new);
      code.visitVarInsn(ILOAD, Stream.of(bodies.get(0).given()).mapToInt(Type::getSize).sum());
      code.visitTableSwitchInsn(0, cases.length - 1, cases[0], cases);
      for (int i = 0; i < cases.length; i++) {
        code.visitLabel(cases[i]);
        code.visitFrame(F_SAME, 0, null, 0, null);
        bodies.get(i).callAndReturn(code);
      }
      code.visitMaxs(0, 0);
    }

    byte[] toClass() {
      ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
      String[] interfaces = {Type.getReturnType(site).getInternalName()};
      writer.visit(V17, ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC, name, null, OBJECT, interfaces);
      addFieldsAndFactory(writer);
      MethodVisitor call =
          writer.visitMethod(ACC_PUBLIC, method, erased.getDescriptor(), null, null);
      for (int i = 0; i < fields.length; i++) {
        if (i == fields.length - 1) {
          load(call, 1, erased.getArgumentTypes(), erased.getArgumentTypes());
        }
        call.visitVarInsn(ALOAD, 0);
        call.visitFieldInsn(GETFIELD, name, "f" + i, fields[i].getDescriptor());
      }
      call.visitMethodInsn(INVOKESTATIC, host, switchName, switchType(), false);
      call.visitInsn(erased.getReturnType().getOpcode(IRETURN));
      call.visitMaxs(0, 0);
      return writer.toByteArray();
    }

    private void addFieldsAndFactory(ClassWriter writer) {
      String constructorType = Type.getMethodDescriptor(Type.VOID_TYPE, fields);
      MethodVisitor make = writer.visitMethod(ACC_PRIVATE, "<init>", constructorType, null, null);
      make.visitVarInsn(ALOAD, 0);
      make.visitMethodInsn(INVOKESPECIAL, OBJECT, "<init>", "()V", false);
      for (int i = 0, slot = 1; i < fields.length; slot += fields[i++].getSize()) {
        writer.visitField(ACC_PRIVATE | ACC_FINAL, "f" + i, fields[i].getDescriptor(), null, null);
        make.visitVarInsn(ALOAD, 0);
        make.visitVarInsn(fields[i].getOpcode(ILOAD), slot);
        make.visitFieldInsn(PUTFIELD, name, "f" + i, fields[i].getDescriptor());
      }
      make.visitInsn(RETURN);
      make.visitMaxs(0, 0);

      MethodVisitor of = writer.visitMethod(ACC_STATIC, "of", factoryType(), null, null);
      of.visitTypeInsn(NEW, name);
      of.visitInsn(DUP);
      load(of, 0, fields, fields);
      of.visitMethodInsn(INVOKESPECIAL, name, "<init>", constructorType, false);
      of.visitInsn(ARETURN);
      of.visitMaxs(0, 0);
    }
  }

  /** Pushes consecutive local variables, each cast to the type that is wanted. */
  private static void load(MethodVisitor code, int firstSlot, Type[] given, Type[] wanted) {
    for (int i = 0, slot = firstSlot; i < given.length; slot += given[i++].getSize()) {
      code.visitVarInsn(given[i].getOpcode(ILOAD), slot);
      cast(code, given[i], wanted[i]);
    }
  }

  private static void cast(MethodVisitor code, Type from, Type to) {
    if (isReference(to) && !to.equals(from) && !to.getInternalName().equals(OBJECT)) {
      code.visitTypeInsn(CHECKCAST, to.getInternalName());
    }
  }

  private static boolean castable(Type from, Type to) {
    return from.equals(to) || (isReference(from) && isReference(to));
  }

  private static boolean isReference(Type type) {
    return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
  }

  /** Returns a method's parameter types, followed by more. */
  private static Type[] join(String method, Type... more) {
    return Stream.concat(Stream.of(Type.getArgumentTypes(method)), Stream.of(more))
        .toArray(Type[]::new);
  }
}
