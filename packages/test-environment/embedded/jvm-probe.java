package bugbot;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A Java agent that sees each exception made below a watched file, caught or not. It prints a mark
 * to standard error, which Surefire and Gradle file under the running test, whatever the framework
 * or thread. What the mark stands for is written at exit, when every constructor has finished.
 * Written for Java 8, and loaded by the boot loader so that Throwable can call it.
 */
public final class Probe extends Thread implements ClassFileTransformer {
  private static final int MAX_OF_A_STACK = 300;
  private static final int MAX_OF_A_TYPE = 3000;
  private static final int MAX_FRAMES = 100;
  private static final int MAX_MESSAGE = 2000;
  private static final String JVM = Long.toHexString(System.nanoTime());
  private static final ThreadLocal<Boolean> BUSY = new ThreadLocal<>();
  private static final List<Throwable> SEEN = new ArrayList<>();
  private static final List<StackTraceElement[]> STACKS = new ArrayList<>();
  private static final Map<Object, Integer> COUNTS = new HashMap<>();
  private static final Set<String> WATCHED = new HashSet<>();
  private static Path folder;
  /** The build tool's stream. A test that captures System.err must not find marks in it. */
  private static volatile PrintStream toolStream;

  public static void premain(String argument, Instrumentation instrumentation) {
    try {
      folder = Paths.get(argument);
      WATCHED.addAll(Files.readAllLines(folder.resolve("watch")));
      Probe probe = new Probe();
      instrumentation.addTransformer(probe, true);
      instrumentation.retransformClasses(Throwable.class);
      Runtime.getRuntime().addShutdownHook(probe);
    } catch (Throwable error) {
      error.printStackTrace();
    }
  }

  /** Called at the end of each of Throwable's constructors. */
  public static void made(Throwable thrown) {
    if (BUSY.get() != null) return;
    BUSY.set(true);
    try {
      StackTraceElement[] stack = thrown.getStackTrace();
      int index = isWatched(stack) ? keep(thrown, stack) : -1;
      if (index < 0) return;
      noteToolStream();
      PrintStream stream = toolStream == null ? System.err : toolStream;
      stream.println("[bugbot-thrown " + JVM + "-" + index + "]");
    } catch (Throwable ignored) {
      // The test must go on as it would without the probe.
    } finally {
      BUSY.remove();
    }
  }

  /** Gradle sets one stream when its worker starts, and another when the tests do. */
  private static void noteToolStream() {
    PrintStream stream = System.err;
    String name = stream == null ? "" : stream.getClass().getName();
    if (name.startsWith("org.apache.maven.") || name.startsWith("org.gradle.")) toolStream = stream;
  }

  private static boolean isWatched(StackTraceElement[] stack) {
    for (StackTraceElement frame : stack) if (WATCHED.contains(frame.getFileName())) return true;
    return false;
  }

  private static synchronized int keep(Throwable thrown, StackTraceElement[] stack) {
    if (count(Arrays.hashCode(stack)) > MAX_OF_A_STACK) return -1;
    if (count(thrown.getClass()) > MAX_OF_A_TYPE) return -1;
    SEEN.add(thrown);
    STACKS.add(stack);
    return SEEN.size() - 1;
  }

  private static int count(Object key) {
    int count = COUNTS.getOrDefault(key, 0) + 1;
    COUNTS.put(key, count);
    return count;
  }

  @Override
  public void run() {
    BUSY.set(true);
    Throwable[] seen;
    StackTraceElement[][] stacks;
    synchronized (Probe.class) {
      seen = SEEN.toArray(new Throwable[0]);
      stacks = STACKS.toArray(new StackTraceElement[0][]);
    }
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < seen.length; i++) lines.add(describe(i, seen[i], stacks[i]));
    try {
      Files.write(folder.resolve("thrown-" + JVM), lines);
    } catch (IOException error) {
      error.printStackTrace();
    }
  }

  private static String describe(int index, Throwable thrown, StackTraceElement[] stack) {
    List<String> frames = new ArrayList<>();
    for (StackTraceElement frame : stack) {
      if (frame.getFileName() == null || frames.size() == MAX_FRAMES) continue;
      frames.add(
          "{\"className\":" + quote(frame.getClassName())
              + ",\"fileName\":" + quote(frame.getFileName())
              + ",\"method\":" + quote(frame.getMethodName()) + "}");
    }
    return "{\"id\":" + quote(JVM + "-" + index)
        + ",\"type\":" + quote(thrown.getClass().getName())
        + ",\"message\":" + quote(messageOf(thrown))
        + ",\"frames\":[" + String.join(",", frames) + "]}";
  }

  private static String messageOf(Throwable thrown) {
    try {
      String message = thrown.getMessage();
      return message == null ? "" : message.substring(0, Math.min(message.length(), MAX_MESSAGE));
    } catch (Throwable error) {
      return "";
    }
  }

  private static String quote(String text) {
    StringBuilder json = new StringBuilder("\"");
    for (char c : text.toCharArray()) {
      if (c >= ' ' && c <= '~' && c != '"' && c != '\\') json.append(c);
      else json.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
    }
    return json.append('"').toString();
  }

  @Override
  public byte[] transform(
      ClassLoader loader, String name, Class<?> type, ProtectionDomain domain, byte[] bytes) {
    noteToolStream();
    try {
      // Not by `type`: a class that is loaded during the retransformation is also given Throwable's.
      return "java/lang/Throwable".equals(name) ? withCalls(bytes) : null;
    } catch (IOException error) {
      return null;
    }
  }

  /**
   * Puts `made(this)` before each constructor's last instruction, `return`. No other offset moves,
   * so jumps and stack maps stay right. The format is in chapter 4 of the JVM specification.
   */
  private static byte[] withCalls(byte[] bytes) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    skip(in, 8);
    int constants = in.getChar();
    String[] texts = readConstants(in, constants);
    out.write(bytes, 0, 8);
    out.writeShort(constants + 6);
    out.write(bytes, 10, in.position() - 10);
    int made = addMethodConstants(out, constants);

    int copied = in.position();
    skip(in, 6);
    skip(in, 2 * in.getChar());
    // Fields and then methods, which have the same layout.
    for (int table = 0; table < 2; table++) {
      for (int members = in.getChar(); members > 0; members--) {
        skip(in, 2);
        boolean isConstructor = texts[in.getChar()].equals("<init>");
        skip(in, 2);
        for (int attributes = in.getChar(); attributes > 0; attributes--) {
          boolean isCode = texts[in.getChar()].equals("Code");
          int start = in.position();
          int length = in.getInt();
          skip(in, length);
          if (!isConstructor || !isCode) continue;
          int codeLength = in.getInt(start + 8);
          int last = start + 12 + codeLength - 1;
          if (bytes[last] != (byte) 0xb1) continue;
          out.write(bytes, copied, start - copied);
          out.writeInt(length + 4);
          out.write(bytes, start + 4, 4);
          out.writeInt(codeLength + 4);
          out.write(bytes, start + 12, codeLength - 1);
          out.writeByte(0x2a); // aload_0
          out.writeByte(0xb8); // invokestatic
          out.writeShort(made);
          copied = last;
        }
      }
    }
    out.write(bytes, copied, bytes.length - copied);
    return result.toByteArray();
  }

  private static String[] readConstants(ByteBuffer in, int count) {
    // By tag, from 3 (Integer) to 20 (Package).
    int[] sizes = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    String[] texts = new String[count];
    for (int i = 1; i < count; i++) {
      int tag = in.get();
      int size = tag == 1 ? in.getChar() : sizes[tag];
      if (tag == 1) texts[i] = new String(in.array(), in.position(), size, StandardCharsets.UTF_8);
      // A long or a double takes two places.
      else if (size == 8) i++;
      skip(in, size);
    }
    return texts;
  }

  /** Adds six constants from `first` on, and returns the one that stands for `made`. */
  private static int addMethodConstants(DataOutputStream out, int first) throws IOException {
    for (String text : new String[] {"bugbot/Probe", "made", "(Ljava/lang/Throwable;)V"}) {
      out.writeByte(1);
      out.writeUTF(text);
    }
    out.writeByte(7); // Class
    out.writeShort(first);
    out.writeByte(12); // NameAndType
    out.writeShort(first + 1);
    out.writeShort(first + 2);
    out.writeByte(10); // Methodref
    out.writeShort(first + 3);
    out.writeShort(first + 4);
    return first + 5;
  }

  private static void skip(ByteBuffer in, int count) {
    // ByteBuffer's own position(int) does not exist in Java 8.
    ((java.nio.Buffer) in).position(in.position() + count);
  }
}
