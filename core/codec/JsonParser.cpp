#include "core/codec/Json.h"
#include "core/codec/Limits.h"
#include "core/text/Decimal.h"

#include <algorithm>
#include <charconv>
#include <limits>

namespace tiltyard::codec {
namespace {

bool isWordChar(char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           letter == '-' || letter == '+' || letter == '.' || letter == '_';
}

/// Whether `word` is a number as JSON spells one.
bool isJsonNumber(std::string_view word) {
    const auto skip = [&](std::string_view letters) {
        const bool found = !word.empty() && letters.find(word[0]) != std::string_view::npos;
        word.remove_prefix(found ? 1 : 0);
        return found;
    };
    const auto digits = [&] {
        const std::size_t count = std::min(word.find_first_not_of("0123456789"), word.size());
        word.remove_prefix(count);
        return count > 0;
    };
    skip("-");
    if ((!skip("0") && !digits()) || (skip(".") && !digits())) {
        return false;
    }
    if (skip("eE")) {
        skip("+-");
        return digits() && word.empty();
    }
    return word.empty();
}

void appendUtf8(std::string& text, std::uint32_t code) {
    const unsigned extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(extra == 0 ? code : (0xFF80U >> extra) | (code >> (6 * extra)));
    for (unsigned i = extra; i-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
    }
}

/// Each step returns false once it has noted an error.
class JsonParser {
public:
    explicit JsonParser(std::string_view text) : text_(text), at_(text.starts_with("\xEF\xBB\xBF") ? 3 : 0) {}

    Result<ParsedJson> parse() {
        Json root;
        if (!skipSpace()) {
            return error_;
        }
        if (atEnd()) {
            return Error{{}, {}, say(TY_TEXT("Files", "The file is empty."))};
        }
        if (!value(root, 0) || !skipSpace() ||
            (!atEnd() && !unexpected(TY_TEXT("Files", "There is more text after the last closing bracket.")))) {
            return error_;
        }
        return ParsedJson{std::move(root), firstComment_};
    }

private:
    bool atEnd() const { return at_ >= text_.size(); }

    bool take(char letter) {
        const bool found = !atEnd() && text_[at_] == letter;
        at_ += found ? 1 : 0;
        return found;
    }

    bool take(std::string_view letters) {
        const bool found = text_.substr(at_).starts_with(letters);
        at_ += found ? letters.size() : 0;
        return found;
    }

    bool fail(std::size_t offset, Message cause) {
        error_ = {{}, textLocation(text_, offset), std::move(cause)};
        return false;
    }

    bool unexpected(Text wanted) {
        if (atEnd()) {
            wanted = TY_TEXT("Files", "The text ends too soon. It was cut off, or a bracket or quote is not closed.");
        } else if (text_.substr(at_).starts_with("<<<<<<<")) {
            wanted = TY_TEXT("Files", "This is the mark of a merge conflict. Resolve the conflict first.");
        }
        return fail(at_, say(wanted));
    }

    bool skipSpace() {
        while (!atEnd()) {
            const std::size_t start = at_;
            const char letter = text_[at_];
            if (letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t') {
                ++at_;
                continue;
            }
            if (letter != '/' && letter != '\xC2') {
                return true;
            }
            if (take("//")) {
                at_ = std::min(text_.find_first_of("\r\n", at_), text_.size());
            } else if (take("/*")) {
                const std::size_t end = text_.find("*/", at_);
                if (end == std::string_view::npos) {
                    return fail(start, say(TY_TEXT("Files", "This comment is not closed. End it with */.")));
                }
                at_ = end + 2;
            } else if (take("\xC2\xA0")) { // A no-break space, from a web page or a chat.
                continue;
            } else {
                return true;
            }
            firstComment_ = firstComment_.value_or(static_cast<std::uint32_t>(start));
        }
        return true;
    }

    bool value(Json& into, std::size_t depth) {
        const std::size_t start = at_;
        if (depth > limits::nesting) {
            return fail(at_, say(TY_TEXT("Files", "Brackets are nested deeper than the limit of %1."),
                                 static_cast<double>(limits::nesting)));
        }
        if (++values_ > limits::values) {
            return fail(at_, say(TY_TEXT("Files", "There are more values than the limit of %1."),
                                 static_cast<double>(limits::values)));
        }
        bool read = false;
        if (take('{')) {
            read = object(into, depth);
        } else if (take('[')) {
            read = array(into, depth);
        } else if (take('"')) {
            std::string text;
            read = string(text);
            into = std::move(text);
        } else {
            read = word(into);
        }
        into.offset = static_cast<std::uint32_t>(start);
        return read;
    }

    /// Calls `element` at each one up to `close`.
    template <class Element>
    bool sequence(char close, Text wanted, const Element& element) {
        while (skipSpace()) {
            if (take(close)) {
                return true;
            }
            if (!element() || !skipSpace()) {
                return false;
            }
            if (!take(',')) {
                return take(close) || unexpected(wanted);
            }
        }
        return false;
    }

    bool array(Json& into, std::size_t depth) {
        Json::Array elements;
        const bool read = sequence(']', TY_TEXT("Files", "A comma or ] is missing before this."),
                                   [&] { return value(elements.emplace_back(), depth + 1); });
        into = std::move(elements);
        return read;
    }

    bool object(Json& into, std::size_t depth) {
        Json::Object members;
        const bool read = sequence('}', TY_TEXT("Files", "A comma or } is missing before this."), [&] {
            if (members.size() == limits::keysInObject) {
                return fail(at_, say(TY_TEXT("Files", "This object has more keys than the limit of %1."),
                                     static_cast<double>(limits::keysInObject)));
            }
            Json::Member& member = members.emplace_back();
            return (take('"') || unexpected(TY_TEXT("Files", "A key in straight double quotes belongs here."))) &&
                   string(member.key) && skipSpace() &&
                   (take(':') || unexpected(TY_TEXT("Files", "A colon is missing after the key."))) && skipSpace() &&
                   value(member.value, depth + 1);
        });
        into = std::move(members);
        return read;
    }

    bool string(std::string& into) {
        while (!atEnd() && text_[at_] != '\n' && text_[at_] != '\r') {
            const char letter = text_[at_++];
            if (letter == '"') {
                return true;
            }
            if (letter != '\\') {
                into += letter;
            } else if (const std::size_t start = at_ - 1; !escape(into)) {
                return fail(start, say(TY_TEXT("Files", "This backslash starts no valid escape. In a path, write /.")));
            }
        }
        return unexpected(TY_TEXT("Files", "A closing quote is missing on this line."));
    }

    std::optional<std::uint32_t> codeUnit() {
        const std::string_view digits = text_.substr(at_, 4);
        std::uint32_t code = 0;
        const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr;
        at_ += digits.size();
        return end - digits.data() == 4 ? std::optional(code) : std::nullopt;
    }

    bool escape(std::string& into) {
        if (!take('u')) {
            const std::size_t which = atEnd() ? std::string::npos : std::string_view("\"\\/bfnrt").find(text_[at_++]);
            if (which != std::string::npos) {
                into += "\"\\/\b\f\n\r\t"[which];
            }
            return which != std::string::npos;
        }
        auto code = codeUnit();
        if (code && *code >= 0xD800 && *code < 0xE000) {
            const std::uint32_t low = *code < 0xDC00 && take("\\u") ? codeUnit().value_or(0) : 0;
            if (low < 0xDC00 || low >= 0xE000) {
                return false;
            }
            code = 0x10000 + ((*code - 0xD800) << 10U) + (low - 0xDC00);
        }
        if (code) {
            appendUtf8(into, *code);
        }
        return code.has_value();
    }

    bool word(Json& into) {
        const std::size_t start = at_;
        while (!atEnd() && isWordChar(text_[at_])) {
            ++at_;
        }
        const std::string_view word = text_.substr(start, at_ - start);
        if (word == "true" || word == "false") {
            into = word == "true";
        } else if (isJsonNumber(word)) {
            const std::optional<double> inRange = parseDecimal(word);
            const double number = inRange.value_or(std::numeric_limits<double>::infinity()); // It stays out of range.
            const bool exact = inRange && (word.size() <= 15 || shortestNumber(number) == word);
            into = exact ? Json(number) : Json(Json::LongNumber{std::string(word), number});
        } else if (word.empty() || (atEnd() && start > 0 && word != "null")) {
            return unexpected(TY_TEXT("Files", "A value belongs here. Text goes in straight double quotes."));
        } else if (word != "null") {
            return fail(start, say(TY_TEXT("Files", "%1 is not a value. Write a finite number such as 0.5, true, "
                                                    "false, or text in double quotes."),
                                   word.substr(0, 40)));
        }
        return true;
    }

    std::string_view text_;
    std::size_t at_;
    std::size_t values_ = 0;
    std::optional<std::uint32_t> firstComment_;
    Error error_;
};

} // namespace

Result<ParsedJson> parseJson(std::string_view text) {
    if (text.size() > limits::textBytes) {
        return Error{{},
                     {},
                     say(TY_TEXT("Files", "The file is over the limit of %1 MB."),
                         static_cast<double>(limits::textBytes >> 20U))};
    }
    // Nearly every value has its comma, and counting those refuses a huge file before any of it is built.
    if (static_cast<std::size_t>(std::ranges::count(text, ',')) >= limits::values) {
        return Error{
            {},
            {},
            say(TY_TEXT("Files", "There are more values than the limit of %1."), static_cast<double>(limits::values))};
    }
    return JsonParser(text).parse();
}

} // namespace tiltyard::codec
