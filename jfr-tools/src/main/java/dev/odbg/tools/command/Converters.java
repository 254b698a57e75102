package dev.odbg.tools.command;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.message.InfoMask;
import dev.odbg.events.settings.Amounts;
import dev.odbg.events.settings.Hold;
import dev.odbg.events.settings.Variable;
import dev.odbg.tools.select.TimeArgument;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import picocli.CommandLine;

/** Reads the values of options. What a parser rejects becomes a usage error in the parser's own words. */
final class Converters {
    private Converters() {}

    /** Call this once the commands are added. An option that its type does not describe names its own converter. */
    static void registerIn(CommandLine line) {
        line.registerConverter(Filter.class, new Converter<>(Filter::parse));
        line.registerConverter(TimeArgument.class, new Converter<>(TimeArgument::parse));
        line.registerConverter(Duration.class, new Converter<>(Amounts::duration));
        line.registerConverter(Path.class, new Converter<>(Path::of));
        Converter<Integer> count = new Converter<>(Converters::count);
        line.registerConverter(Integer.class, count).registerConverter(int.class, count);
    }

    private static int count(String text) {
        int count = text.startsWith("-") ? Filter.NONE : Filter.parseLevel(text);
        if (count == Filter.NONE) {
            throw new IllegalArgumentException("'" + text + "' is not a number from 0 up");
        }
        return count;
    }

    private static class Converter<T> implements CommandLine.ITypeConverter<T> {
        private final Function<String, T> parser;

        Converter(Function<String, T> parser) {
            this.parser = parser;
        }

        @Override
        public T convert(String text) {
            try {
                return parser.apply(Variable.clean(text));
            } catch (IllegalArgumentException e) {
                throw new CommandLine.TypeConversionException(e.getMessage());
            }
        }
    }

    static final class ToMask extends Converter<Integer> {
        ToMask() {
            super(InfoMask::parse);
        }
    }

    static final class ToSlow extends Converter<Duration> {
        ToSlow() {
            super(Hold::parseSlow);
        }
    }

    static final class ToEnd extends Converter<TimeArgument> {
        ToEnd() {
            super(TimeArgument::parseEnd);
        }
    }
}
