package __grade;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Arguments and answers, as the words that `runner::values` describes. */
final class GradeValues {
    private static final int MOST_DESCRIBED = 2040;
    /** Of a row of a grid, so many items are described. */
    private static final int MOST_IN_ROW = 24;

    private GradeValues() {}

    static List<Object> read(String words) {
        return readList(Arrays.asList(words.split(" ")).iterator());
    }

    private static List<Object> readList(Iterator<String> words) {
        List<Object> list = new ArrayList<>();
        for (String word; words.hasNext() && !(word = words.next()).equals("]");) {
            if (word.equals("[")) {
                list.add(readList(words));
            } else if (word.equals("T") || word.equals("F")) {
                list.add(word.equals("T"));
            } else if (word.startsWith("s")) {
                byte[] bytes = new byte[word.length() / 2];
                for (int at = 0; at < bytes.length; at++) {
                    bytes[at] = (byte) Integer.parseInt(word.substring(1 + 2 * at, 3 + 2 * at), 16);
                }
                list.add(new String(bytes, StandardCharsets.UTF_8));
            } else if (word.contains(".") || word.contains("e")) {
                list.add(Double.parseDouble(word));
            } else if (!word.isEmpty()) {
                list.add(Long.parseLong(word));
            }
        }
        return list;
    }

    /** The value, in the type that a parameter has. */
    static Object as(Object value, Type type) {
        if (value instanceof Number && (type == double.class || type == Double.class)) {
            return ((Number) value).doubleValue();
        }
        if (value instanceof Number && (type == float.class || type == Float.class)) {
            return ((Number) value).floatValue();
        }
        if (value instanceof Long) {
            return type == long.class || type == Long.class ? value : (Object) ((Long) value).intValue();
        }
        if (value instanceof String) {
            String text = (String) value;
            return type == char[].class ? text.toCharArray() : type == char.class ? (Object) text.charAt(0) : text;
        }
        if (!(value instanceof List)) {
            return value;
        }
        List<?> items = (List<?>) value;
        if (type instanceof Class && ((Class<?>) type).isArray()) {
            Class<?> component = ((Class<?>) type).getComponentType();
            Object array = Array.newInstance(component, items.size());
            for (int at = 0; at < items.size(); at++) {
                Array.set(array, at, as(items.get(at), component));
            }
            return array;
        }
        List<Object> list = new ArrayList<>();
        for (Object item : items) {
            list.add(as(item, type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[0] : null));
        }
        return list;
    }

    static void write(Object value, StringBuilder out) {
        if (value == null) {
            out.append(" N");
        } else if (value instanceof Optional) {
            write(((Optional<?>) value).orElse(null), out);
        } else if (value instanceof Boolean) {
            out.append((Boolean) value ? " T" : " F");
        } else if (value instanceof Number) {
            Number number = (Number) value;
            boolean isWhole = number.doubleValue() == number.longValue();
            out.append(' ').append(isWhole ? (Object) number.longValue() : (Object) number);
        } else if (value instanceof Iterable) {
            out.append(" [");
            for (Object item : (Iterable<?>) value) {
                write(item, out);
            }
            out.append(" ]");
        } else if (value.getClass().isArray() && !(value instanceof char[])) {
            out.append(" [");
            for (int at = 0; at < Array.getLength(value); at++) {
                write(Array.get(value, at), out);
            }
            out.append(" ]");
        } else {
            out.append(" s");
            String text = value instanceof char[] ? new String((char[]) value) : value.toString();
            for (byte part : text.getBytes(StandardCharsets.UTF_8)) {
                out.append(Character.forDigit(part >> 4 & 15, 16)).append(Character.forDigit(part & 15, 16));
            }
        }
    }

    /** Appends the start of a value as a person reads it, and says whether it is plain data. */
    static boolean describe(Object value, StringBuilder text) {
        if (value == null || value instanceof Number || value instanceof Boolean || value instanceof Character || value instanceof String) {
            text.append(value);
            return true;
        }
        Object items = value instanceof java.util.Collection ? ((java.util.Collection<?>) value).toArray() : value;
        if (!items.getClass().isArray()) {
            return false;
        }
        boolean isRow = text.length() > 0;
        text.append('[');
        for (int at = 0; at < Array.getLength(items) && text.length() < MOST_DESCRIBED; at++) {
            if (isRow && at == MOST_IN_ROW) {
                text.append(", \u2026");
                break;
            }
            if (!describe(Array.get(items, at), text.append(at == 0 ? "" : ", "))) {
                return false;
            }
        }
        text.append(']');
        return true;
    }
}
