#include "core/exchange/t3d/T3dText.h"

#include "core/codec/Csv.h"
#include "core/codec/Limits.h"
#include "core/codec/Spelling.h"
#include "core/io/QtText.h"
#include "core/model/Enums.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace tiltyard::exchange {
namespace {

/// Takes `text` up to the first of `ends` that is outside quotes and brackets, and that letter too.
std::string_view takeUntil(std::string_view& text, std::string_view ends) {
    text = codec::trimmed(text);
    std::size_t end = 0;
    int depth = 0;
    for (bool quoted = false; end < text.size(); ++end) {
        const char letter = text[end];
        if (quoted) {
            end += letter == '\\' ? 1 : 0;
            quoted = letter != '"';
        } else if (depth == 0 && ends.find(letter) != std::string_view::npos) {
            break;
        } else {
            quoted = letter == '"';
            depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
        }
    }
    const std::string_view taken = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return codec::trimmed(taken);
}

std::optional<std::string_view> valueAmong(std::string_view pairs, std::string_view separators, std::string_view key) {
    while (!pairs.empty()) {
        std::string_view pair = takeUntil(pairs, separators);
        if (equalsIgnoreCase(takeUntil(pair, "="), key)) {
            return codec::trimmed(pair);
        }
    }
    return std::nullopt;
}

class T3dParser {
public:
    Result<std::vector<T3dActor>> parse(std::string_view text) {
        while (!text.empty()) {
            const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
            ++line_;
            if (const Status read = readLine(codec::trimmed(text.substr(0, end))); !read) {
                return read.error();
            }
            text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
        }
        if (!open_.empty()) {
            return failure(say(TY_TEXT("T3d", "The text ends before \"End %1\". It was cut off."),
                               codec::excerptOf(open_.back())));
        }
        return std::move(actors_);
    }

private:
    Error failure(Message cause) const { return {{}, t3dLocation(line_), std::move(cause)}; }

    bool inside(std::string_view block) const {
        return std::ranges::any_of(open_, [&](std::string_view each) { return equalsIgnoreCase(each, block); });
    }

    bool directlyIn(std::string_view block) const { return !open_.empty() && equalsIgnoreCase(open_.back(), block); }

    bool inBrushPolygon() const { return directlyIn("Polygon") && inside("Actor") && inside("Brush"); }

    Status readLine(std::string_view line) {
        // The first release wrote the name after a semicolon.
        if ((line.starts_with(t3dNameComment) || line.starts_with(";TiltyardName=")) && directlyIn("Actor")) {
            const std::string encoded(line.substr(line.find('=') + 1));
            actors_.back().originalName =
                io::toStd(QString::fromUtf8(QByteArray::fromPercentEncoding(QByteArray::fromStdString(encoded))));
        }
        line = takeUntil(line, ";");
        if (line.empty() || line.starts_with("//")) {
            return {};
        }
        if (++statements_ > codec::limits::values || actors_.size() > codec::limits::records ||
            open_.size() > codec::limits::nesting) {
            return failure(say(TY_TEXT("T3d", "The map is past the limit of %1 lines, %2 actors or %3 nested blocks."),
                               static_cast<double>(codec::limits::values), static_cast<double>(codec::limits::records),
                               static_cast<double>(codec::limits::nesting)));
        }
        std::string_view rest = line;
        const std::string_view word = takeUntil(rest, " \t");
        keepLine(line, word, rest);
        if (equalsIgnoreCase(word, "Begin")) {
            const std::string_view block = takeUntil(rest, " \t");
            return begin(block, rest);
        }
        if (equalsIgnoreCase(word, "End")) {
            const std::string_view block = takeUntil(rest, " \t");
            if (!directlyIn(block)) {
                return failure(
                    say(TY_TEXT("T3d", "\"End %1\" closes no block that is open here."), codec::excerptOf(block)));
            }
            open_.pop_back();
        } else if (equalsIgnoreCase(word, "Vertex") && inBrushPolygon()) {
            return vertex(rest);
        } else if (directlyIn("Actor")) {
            const std::string key = io::toStd(io::toQt(takeUntil(line, "=")).toLower());
            actors_.back().properties[key] = {codec::trimmed(line), line_};
        }
        return {};
    }

    void keepLine(std::string_view line, std::string_view word, std::string_view rest) {
        const bool opens = equalsIgnoreCase(word, "Begin");
        const bool isOwn = opens ? equalsIgnoreCase(takeUntil(rest, " \t"), "Object") : !equalsIgnoreCase(word, "End");
        if (directlyIn("Actor") ? isOwn : inside("Object") && inside("Actor") && !inside("Brush")) {
            actors_.back().lines.push_back(line);
        }
    }

    Status begin(std::string_view block, std::string_view attributes) {
        if (equalsIgnoreCase(block, "Actor") && inside("Actor")) {
            return failure(say(TY_TEXT("T3d", "An actor begins before the last one has ended.")));
        }
        open_.push_back(block);
        if (equalsIgnoreCase(block, "Actor")) {
            const std::string type = t3dString(valueAmong(attributes, " \t", "Class").value_or(""));
            actors_.push_back({type.substr(type.rfind('.') + 1),
                               t3dString(valueAmong(attributes, " \t", "Name").value_or("")), std::nullopt, line_});
        } else if (inBrushPolygon()) {
            T3dActor& actor = actors_.back();
            const std::uint32_t flags =
                t3dBits(t3dNumber(valueAmong(attributes, " \t", "Flags").value_or("")).value_or(0));
            actor.commonPolygonFlags = actor.polygons.empty() ? flags : actor.commonPolygonFlags & flags;
            actor.polygons.emplace_back();
        }
        return {};
    }

    Status vertex(std::string_view numbers) {
        Vec3 corner{0};
        for (int axis = 0; axis < 3; ++axis) {
            const auto number = t3dNumber(takeUntil(numbers, ","));
            if (!number || (axis == 2 && !numbers.empty())) {
                return failure(say(TY_TEXT("T3d", "A vertex must be three finite numbers with commas between them.")));
            }
            corner[axis] = *number;
        }
        if (!actors_.back().polygons.empty()) {
            actors_.back().polygons.back().push_back(corner);
        }
        return {};
    }

    std::vector<T3dActor> actors_;
    std::vector<std::string_view> open_;
    std::size_t line_ = 0;
    std::size_t statements_ = 0;
};

} // namespace

bool T3dActor::isA(std::string_view wanted) const {
    return equalsIgnoreCase(className, wanted);
}

bool T3dActor::classEndsWith(std::string_view ending) const {
    return className.size() >= ending.size() &&
           equalsIgnoreCase(std::string_view(className).substr(className.size() - ending.size()), ending);
}

Result<std::vector<T3dActor>> parseT3d(std::string_view text) {
    return T3dParser().parse(text);
}

std::optional<std::string_view> t3dMember(std::string_view structure, std::string_view key) {
    const bool bracketed = structure.starts_with('(') && structure.ends_with(')');
    return bracketed ? valueAmong(structure.substr(1, structure.size() - 2), ",", key) : std::nullopt;
}

std::string t3dKeyOf(std::string_view line) {
    return io::toStd(io::toQt(line.substr(0, line.find_first_of("=([ \t"))).toLower());
}

std::uint32_t t3dBits(double number) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(std::clamp(number, -1e12, 1e12)));
}

std::optional<double> t3dNumber(std::string_view text) {
    // Unreal 1 pads a negative zero after giving it a plus: "+000-0.000000".
    if (text.starts_with('+')) {
        const std::size_t afterZeros = text.find_first_not_of('0', 1);
        const bool paddedMinus = afterZeros != std::string_view::npos && afterZeros > 1 && text[afterZeros] == '-';
        text.remove_prefix(paddedMinus ? afterZeros : 1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool fullyParsed = error == std::errc() && end == text.data() + text.size();
    return fullyParsed && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string t3dString(std::string_view text) {
    if (text.size() < 2 || !text.starts_with('"') || !text.ends_with('"')) {
        return std::string(text);
    }
    std::string plain;
    for (std::size_t i = 1; i + 1 < text.size(); ++i) {
        const bool escape = text[i] == '\\' && i + 2 < text.size() && (text[i + 1] == '"' || text[i + 1] == '\\');
        plain += text[escape ? ++i : i];
    }
    return plain;
}

Message t3dLocation(std::size_t line) {
    return say(TY_TEXT("T3d", "line %1"), static_cast<double>(line));
}

} // namespace tiltyard::exchange
