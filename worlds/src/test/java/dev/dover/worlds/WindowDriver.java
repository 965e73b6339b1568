package dev.dover.worlds;

import dev.dover.Context;
import dev.dover.DoverException;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/**
 * The process that {@link WindowTest} starts on its private display. It runs worlds in real
 * windows, works the real pointer, and prints what each world returned.
 */
final class WindowDriver {
  private static final String WORLD =
      """
      (define (draw diary)
        (bind ((scene (empty-scene 200 100 'blue))
               (last (if (empty? diary) '(20 20) (first diary))))
          (place-image (square 20 'solid 'red) (first last) (second last) scene)))
      (define (play title on-press)
        (reverse (big-bang '() (window-title title) (to-draw draw) (on-tick identity 1/100)
                   (on-mouse (method (diary x y event)
                               (when (mouse=? event "button-down") (on-press))
                               (cons (list x y event) diary)))
                   (on-key (method (diary key) (cons (list 100 80 key) diary))))))
      """;

  private static final int OUTLINE = 1;

  private final Robot robot = new Robot();
  private final Context context = Student.on(Stage.window()).maxSteps(Context.UNLIMITED).build();

  private WindowDriver() throws AWTException {}

  public static void main(String[] arguments) throws AWTException {
    WindowDriver driver = new WindowDriver();
    driver.context.eval(WORLD);
    driver.clickDragTypeAndShut();
    driver.failInAHandler();
    driver.cancel();
  }

  private void clickDragTypeAndShut() {
    robot.mouseMove(0, 0);
    CompletableFuture<String> result = start("(play \"first\" list)");
    Point corner = awaitWindow("first");
    moveTo(corner, 50, 40);
    moveTo(corner, 60, 40);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    moveTo(corner, 150, 60);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    await(() -> window("first").orElseThrow().isFocused());
    robot.keyPress(KeyEvent.VK_LEFT);
    robot.keyRelease(KeyEvent.VK_LEFT);
    await(() -> isRed(corner, 100, 80));
    moveTo(corner, 205, 50, 198, 50);
    Toolkit.getDefaultToolkit()
        .getSystemEventQueue()
        .postEvent(new WindowEvent(window("first").orElseThrow(), WindowEvent.WINDOW_CLOSING));
    report("first", result);
  }

  private void failInAHandler() {
    CompletableFuture<String> result = start("(play \"second\" (method () (error \"ouch\")))");
    moveTo(awaitWindow("second"), 50, 40);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    report("second", result);
  }

  private void cancel() {
    robot.mouseMove(0, 0);
    CompletableFuture<String> result =
        start("(big-bang '() (window-title \"third\") (to-draw draw))");
    awaitWindow("third");
    context.cancel();
    report("third", result);
  }

  private CompletableFuture<String> start(String program) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return context.eval(program).toString();
          } catch (DoverException e) {
            return e.getClass().getSimpleName() + " " + e.getMessage();
          }
        });
  }

  private void report(String title, CompletableFuture<String> result) {
    String outcome = result.join();
    await(() -> window(title).isEmpty());
    System.out.println(title + ": " + outcome);
  }

  /** Waits until the first picture is on the screen, and returns where its corner is. */
  private Point awaitWindow(String title) {
    await(() -> window(title).isPresent() && corner().filter(at -> isRed(at, 20, 20)).isPresent());
    return corner().orElseThrow();
  }

  /** Looks for the scene, since without a window manager AWT may never learn where it is. */
  private Optional<Point> corner() {
    BufferedImage screen =
        robot.createScreenCapture(new Rectangle(Toolkit.getDefaultToolkit().getScreenSize()));
    for (int y = 0; y < screen.getHeight(); y++) {
      for (int x = 0; x < screen.getWidth(); x++) {
        if (screen.getRGB(x, y) == Color.BLUE.getRGB()) {
          return Optional.of(new Point(x - OUTLINE, y - OUTLINE));
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Frame> window(String title) {
    return Arrays.stream(Frame.getFrames())
        .filter(frame -> frame.isShowing() && frame.getTitle().equals(title))
        .findFirst();
  }

  private void moveTo(Point corner, int x, int y) {
    moveTo(corner, x, y, x + 8, y);
  }

  /** Moves the pointer, and waits until the world's red square has followed it to a point. */
  private void moveTo(Point corner, int x, int y, int seenX, int seenY) {
    robot.mouseMove(corner.x + x, corner.y + y);
    await(() -> isRed(corner, seenX, seenY));
  }

  private boolean isRed(Point corner, int x, int y) {
    return robot.getPixelColor(corner.x + x, corner.y + y).getRGB() == Color.RED.getRGB();
  }

  /** The test ends this process if a wait never does. */
  private void await(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      robot.delay(10);
    }
  }
}
