package dev.odbg.tools.decode;

/** Initialises JMC's tables of units while the command line is being read. Each takes a tenth of a second. */
public final class ParserWarmUp implements Runnable {
    private ParserWarmUp() {}

    public static void begin() {
        Thread thread = new Thread(new ParserWarmUp(), "odbg warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        JmcParser.initialise();
    }
}
