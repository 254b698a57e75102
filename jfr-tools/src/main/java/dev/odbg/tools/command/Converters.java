package dev.odbg.tools.command;

import dev.odbg.events.filter.Filter;
import dev.odbg.events.message.InfoMask;
import dev.odbg.events.settings.Amounts;
import dev.odbg.events.settings.Variable;
import dev.odbg.tools.select.TimeArgument;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Function;
import picocli.CommandLine;

/** Reads the values of options. What a parser rejects becomes a usage error in the parser's own words. */
final class Converters {
    private Converters() {}

    private abstract static class Converter<T> implements CommandLine.ITypeConverter<T> {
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

    static final class ToFilter extends Converter<Filter> {
        ToFilter() {
            super(Filter::parse);
        }
    }

    static final class ToMask extends Converter<Integer> {
        ToMask() {
            super(InfoMask::parse);
        }
    }

    static final class ToTime extends Converter<TimeArgument> {
        ToTime() {
            super(TimeArgument::parse);
        }
    }

    static final class ToEnd extends Converter<TimeArgument> {
        ToEnd() {
            super(TimeArgument::parseEnd);
        }
    }

    static final class ToDuration extends Converter<Duration> {
        ToDuration() {
            super(Amounts::duration);
        }
    }

    static final class ToPath extends Converter<Path> {
        ToPath() {
            super(Path::of);
        }
    }

    static final class ToCount extends Converter<Integer> {
        ToCount() {
            super(text -> {
                int count = text.startsWith("-") ? Filter.NONE : Filter.parseLevel(text);
                if (count == Filter.NONE) {
                    throw new IllegalArgumentException("'" + text + "' is not a number from 0 up");
                }
                return count;
            });
        }
    }
}
