#include "core/io/import/BvhReader.h"

#include "core/io/import/ModelBuilding.h"
#include "core/io/import/UniqueNames.h"
#include "core/model/Enums.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace tiltyard::io {
namespace {

/// The words of a BVH file. A brace or a colon is a word by itself.
class BvhWords {
public:
    explicit BvhWords(std::string_view text) : text_(text) {}

    /// Empty at the end of the file.
    std::string_view next() {
        const std::size_t start = text_.find_first_not_of(" \t\r\n\x1a", end_);
        if (start == std::string_view::npos) {
            return {};
        }
        start_ = start;
        end_ = std::clamp(text_.find_first_of(" \t\r\n{}:", start_), start_ + 1, text_.size());
        return text_.substr(start_, end_ - start_);
    }

    bool take(std::string_view word) {
        BvhWords ahead = *this;
        if (!equalsIgnoreCase(ahead.next(), word)) {
            return false;
        }
        *this = ahead;
        return true;
    }

    void expect(std::string_view word) {
        if (!take(word)) {
            rejectWord(next(), say(TY_TEXT("Import", "\"%1\""), std::string(word)));
        }
    }

    /// A joint's name runs to the end of its line or to a brace, and may have spaces in it.
    std::string name() {
        const std::size_t start = std::exchange(end_, std::min(text_.find_first_of("\r\n{", end_), text_.size()));
        const QByteArray name = QByteArrayView(text_.substr(start, end_ - start)).toByteArray().trimmed();
        return nameInUtf8(name.toStdString());
    }

    double number() {
        const std::string_view word = next();
        const char* end = word.data() + word.size();
        double value = 0;
        const auto [stop, error] = std::from_chars(word.data() + (word.starts_with('+') ? 1 : 0), end, value);
        if (error != std::errc() || stop != end || !std::isfinite(value)) {
            rejectWord(word, say(TY_TEXT("Import", "a number")));
        }
        return value;
    }

    std::size_t count() {
        const double value = number();
        if (value < 0 || value > 1e9 || value != std::floor(value)) {
            rejectWord(text_.substr(start_, end_ - start_), say(TY_TEXT("Import", "a count")));
        }
        return static_cast<std::size_t>(value);
    }

    bool atEnd() const { return BvhWords(*this).next().empty(); }
    bool atEndOfLine() const {
        const std::size_t after = text_.find_first_not_of(" \t", end_);
        return atEnd() || text_[after] == '\r' || text_[after] == '\n';
    }

    /// At the last word read.
    [[noreturn]] void reject(const Message& cause) const {
        const std::string_view before = text_.substr(0, start_);
        const auto breaks = std::max(std::ranges::count(before, '\n'), std::ranges::count(before, '\r'));
        throw ImportError{cause, say(TY_TEXT("Files", "line %1"), static_cast<double>(breaks + 1))};
    }

    [[noreturn]] void rejectWord(std::string_view found, const Message& wanted) const {
        reject(found.empty() ? say(TY_TEXT("Import", "The file ends where %1 should be. Export it again."), wanted)
                             : say(TY_TEXT("Import", "There is \"%1\" where %2 should be. Export it again."),
                                   nameInUtf8(found.substr(0, 40)), wanted));
    }

private:
    std::string_view text_;
    std::size_t start_ = 0;
    std::size_t end_ = 0;
};

class BvhParser {
public:
    explicit BvhParser(std::string_view text) : words_(text) {}

    Model parse() {
        words_.expect("HIERARCHY");
        words_.expect("ROOT");
        do {
            readJoint(words_.name(), noJoint, 0);
        } while (words_.take("ROOT"));
        words_.expect("MOTION");
        readMotion();
        return std::move(model_);
    }

private:
    enum class Property : std::uint8_t { Position, Rotation, Scale };

    struct Column {
        Property property = Property::Position;
        int axis = 0;
    };

    Vec3 readOffset() {
        words_.expect("{");
        words_.expect("OFFSET");
        return {words_.number(), words_.number(), words_.number()};
    }

    int addJoint(const std::string& name, int parent, int depth, bool isBone) {
        const int joint = model_.skeleton.size();
        checkNodeLimits(joint, depth);
        model_.skeleton.joints.push_back(
            {names_.take(name.empty() ? "node" + std::to_string(joint) : name), parent, {readOffset()}, isBone});
        columns_.emplace_back();
        return joint;
    }

    void readJoint(const std::string& name, int parent, int depth) {
        const int joint = addJoint(name, parent, depth, true);
        for (std::size_t left = words_.take("CHANNELS") ? words_.count() : 0; left > 0; --left) {
            columns_.back().push_back(readColumn());
        }
        while (!words_.take("}")) {
            if (words_.take("JOINT")) {
                readJoint(words_.name(), joint, depth + 1);
            } else if (words_.take("End")) {
                words_.name();
                addJoint(model_.skeleton[joint].name + "_end", joint, depth + 1, false);
                words_.expect("}");
            } else {
                words_.rejectWord(words_.next(), say(TY_TEXT("Import", "JOINT, End Site or a closing brace")));
            }
        }
    }

    Column readColumn() {
        constexpr std::pair<const char*, Property> properties[] = {
            {"position", Property::Position}, {"rotation", Property::Rotation}, {"scale", Property::Scale}};
        for (const auto& [name, property] : properties) {
            for (int axis = 0; axis < 3; ++axis) {
                if (words_.take("XYZ"[axis] + std::string(name))) {
                    return {property, axis};
                }
            }
        }
        words_.rejectWord(words_.next(), say(TY_TEXT("Import", "a channel such as Xrotation")));
    }

    void readMotion() {
        words_.expect("Frames");
        words_.take(":");
        const std::size_t declared = words_.count();
        words_.expect("Frame");
        words_.expect("Time");
        words_.take(":");
        const double frameTime = words_.number();
        if (frameTime <= 0 && declared > 1) {
            words_.reject(say(TY_TEXT("Import", "The frame time must be above 0.")));
        }
        std::size_t width = 0;
        for (const std::vector<Column>& columns : columns_) {
            width += columns.size();
        }
        Clip clip{{}, 0, std::vector<Track>(columns_.size())};
        std::size_t frames = 0;
        for (std::vector<double> values; !words_.atEnd(); ++frames, values.clear()) {
            do {
                values.push_back(words_.number());
            } while (!words_.atEndOfLine());
            if (values.size() != width) {
                words_.reject(
                    say(TY_TEXT("Import", "The number of values in this frame is %1, and that of the channels "
                                          "is %2. Export it again."),
                        static_cast<double>(values.size()), static_cast<double>(width)));
            }
            addFrame(clip, static_cast<double>(frames) * frameTime, values);
        }
        if (frames != declared) {
            model_.warnings.push_back(
                say(TY_TEXT("Import", "Its header gives the number of frames as %1, but it has %2."),
                    static_cast<double>(declared), static_cast<double>(frames)));
        }
        if (frames > 0) {
            model_.clips.push_back(std::move(clip));
        }
    }

    /// A position takes the place of the joint's offset, and the rotation that is listed first is the outermost.
    void addFrame(Clip& clip, double time, const std::vector<double>& values) const {
        auto value = values.begin();
        for (std::size_t joint = 0; joint < columns_.size(); ++joint) {
            JointPose pose = model_.skeleton.joints[joint].rest;
            for (const auto& [property, axis] : columns_[joint]) {
                if (property == Property::Rotation) {
                    pose.rotation *= glm::angleAxis(glm::radians(*value++), glm::dmat3(1)[axis]);
                } else {
                    (property == Property::Position ? pose.position : pose.scale)[axis] = *value++;
                }
            }
            const auto addKey = [&](Property property, auto& channel, const auto& key) {
                if (std::ranges::count(columns_[joint], property, &Column::property) > 0) {
                    channel.times.push_back(time);
                    channel.values.push_back(key);
                }
            };
            addKey(Property::Position, clip.tracks[joint].position, pose.position);
            addKey(Property::Rotation, clip.tracks[joint].rotation, pose.rotation);
            addKey(Property::Scale, clip.tracks[joint].scale, pose.scale);
        }
    }

    BvhWords words_;
    Model model_;
    UniqueNames names_;
    std::vector<std::vector<Column>> columns_; ///< Of each joint.
};

} // namespace

Model readBvh(std::string_view text) {
    return BvhParser(text).parse();
}

} // namespace tiltyard::io
