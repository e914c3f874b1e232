package dev.spindrift.simulate;

import static org.objectweb.asm.Opcodes.AALOAD;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ASTORE;
import static org.objectweb.asm.Opcodes.D2F;
import static org.objectweb.asm.Opcodes.F2D;
import static org.objectweb.asm.Opcodes.FADD;
import static org.objectweb.asm.Opcodes.FALOAD;
import static org.objectweb.asm.Opcodes.FASTORE;
import static org.objectweb.asm.Opcodes.FCONST_0;
import static org.objectweb.asm.Opcodes.FDIV;
import static org.objectweb.asm.Opcodes.FLOAD;
import static org.objectweb.asm.Opcodes.FMUL;
import static org.objectweb.asm.Opcodes.FSTORE;
import static org.objectweb.asm.Opcodes.FSUB;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IALOAD;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IF_ICMPGE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.ISTORE;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import dev.spindrift.graph.FloatMath;
import dev.spindrift.graph.Op;
import dev.spindrift.simulate.LoopShape.Operation;
import dev.spindrift.simulate.LoopShape.Port;
import java.lang.invoke.MethodHandles;
import java.util.List;
import java.util.Locale;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Writes a {@link FusedLoop} as bytecode. It does the same arithmetic as {@link Loops}, so it gives the same bits. */
final class LoopWriter {
    // The method's locals. After these come one for each port, and then one for each value.
    private static final int COUNT = 1;
    private static final int REGISTERS = 2;
    private static final int COLUMNS = 3;
    private static final int UNIFORM = 4;
    private static final int WIRING = 5;
    private static final int INDEX = 6;
    private static final int PORTS = 7;

    private final LoopShape shape;
    private final MethodVisitor code;
    private final int firstValue;

    private LoopWriter(LoopShape shape, MethodVisitor code) {
        this.shape = shape;
        this.code = code;
        firstValue = PORTS + shape.inputs().size() + shape.operations().size();
    }

    static FusedLoop write(LoopShape shape) {
        String base = Type.getInternalName(Object.class);
        String contract = Type.getInternalName(FusedLoop.class);
        ClassWriter type = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        type.visit(V17, ACC_FINAL, contract + "Body", null, base, new String[] {contract});
        MethodVisitor constructor = type.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, base, "<init>", "()V", false);
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(0, 0);
        new LoopWriter(shape, type.visitMethod(ACC_PUBLIC, "run", "(I[[F[[F[F[I)V", null, null)).method();
        try {
            Class<?> made = MethodHandles.lookup()
                    .defineHiddenClass(type.toByteArray(), true)
                    .lookupClass();
            return (FusedLoop) made.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("a fused loop can't be loaded", e);
        }
    }

    private void method() {
        int inputs = shape.inputs().size();
        int port = 0;
        for (Port input : shape.inputs()) {
            connect(input, port++);
        }
        for (Operation operation : shape.operations()) {
            if (operation.output() != null) {
                connect(operation.output(), port++);
            }
        }
        Label top = new Label();
        Label end = new Label();
        code.visitInsn(ICONST_0);
        code.visitVarInsn(ISTORE, INDEX);
        code.visitLabel(top);
        code.visitVarInsn(ILOAD, INDEX);
        code.visitVarInsn(ILOAD, COUNT);
        code.visitJumpInsn(IF_ICMPGE, end);
        // Everything is read before anything is written, as an output may be in an input's array.
        for (int input = 0; input < inputs; input++) {
            if (shape.inputs().get(input) != Port.UNIFORM) {
                element(input);
                code.visitInsn(FALOAD);
                code.visitVarInsn(FSTORE, firstValue + input);
            }
        }
        port = inputs;
        for (int i = 0; i < shape.operations().size(); i++) {
            operate(shape.operations().get(i));
            code.visitVarInsn(FSTORE, firstValue + inputs + i);
            if (shape.operations().get(i).output() != null) {
                element(port++);
                load(inputs + i);
                code.visitInsn(FASTORE);
            }
        }
        code.visitIincInsn(INDEX, 1);
        code.visitJumpInsn(GOTO, top);
        code.visitLabel(end);
        code.visitInsn(RETURN);
        code.visitMaxs(0, 0);
    }

    private void connect(Port kind, int port) {
        code.visitVarInsn(ALOAD, kind == Port.UNIFORM ? UNIFORM : kind == Port.COLUMN ? COLUMNS : REGISTERS);
        code.visitVarInsn(ALOAD, WIRING);
        code.visitLdcInsn(port);
        code.visitInsn(IALOAD);
        code.visitInsn(kind == Port.UNIFORM ? FALOAD : AALOAD);
        code.visitVarInsn(
                kind == Port.UNIFORM ? FSTORE : ASTORE, kind == Port.UNIFORM ? firstValue + port : PORTS + port);
    }

    private void element(int port) {
        code.visitVarInsn(ALOAD, PORTS + port);
        code.visitVarInsn(ILOAD, INDEX);
    }

    private void load(int value) {
        code.visitVarInsn(FLOAD, firstValue + value);
    }

    private void operate(Operation operation) {
        List<Integer> operands = operation.operands();
        Op op = operation.op();
        if (op == null && operands.get(1) == LoopShape.MINUS) {
            if (operands.get(2) == LoopShape.NONE) {
                code.visitInsn(FCONST_0);
            } else {
                load(operands.get(2));
            }
            combine(operands.get(0), FSUB);
            return;
        }
        if (op == null) {
            load(operands.get(0));
            combine(operands.get(1), FMUL);
            combine(operands.get(2), FADD);
            return;
        }
        operands.forEach(this::load);
        switch (op) {
            case DIV -> code.visitInsn(FDIV);
            case MIN, MAX, ABS -> call(Math.class, op.name().toLowerCase(Locale.ROOT), operands.size());
            case LESS, SELECT -> call(FloatMath.class, op.name().toLowerCase(Locale.ROOT), operands.size());
            case SIN -> {
                call(FloatMath.class, "wrappedTurns", 1);
                call(FloatMath.class, "sineOfTurns", 1);
            }
            case SQRT -> {
                code.visitInsn(F2D);
                code.visitMethodInsn(INVOKESTATIC, Type.getInternalName(Math.class), "sqrt", "(D)D", false);
                code.visitInsn(D2F);
            }
            default -> throw new IllegalStateException(op + " is not fused");
        }
    }

    private void combine(int operand, int opcode) {
        if (operand != LoopShape.NONE) {
            load(operand);
            code.visitInsn(opcode);
        }
    }

    private void call(Class<?> owner, String name, int floats) {
        code.visitMethodInsn(INVOKESTATIC, Type.getInternalName(owner), name, "(" + "F".repeat(floats) + ")F", false);
    }
}
