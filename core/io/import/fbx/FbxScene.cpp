#include "core/io/import/fbx/FbxScene.h"

#include "core/io/import/ModelBuilding.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <iterator>

namespace tiltyard::io {
namespace {

constexpr std::array<std::string_view, 9> fbxPartNames = {"Lcl Translation", "RotationOffset", "RotationPivot",
                                                          "PreRotation",     "Lcl Rotation",   "PostRotation",
                                                          "ScalingOffset",   "ScalingPivot",   "Lcl Scaling"};

Quat fbxRotation(const Vec3& degrees, int order = 0) {
    constexpr std::string_view orders[] = {"XYZ", "XZY", "YZX", "YXZ", "ZXY", "ZYX"};
    Quat rotation = noRotation;
    for (const char letter : orders[order >= 0 && order < 6 ? order : 0]) {
        Vec3 axis(0);
        axis[letter - 'X'] = 1;
        rotation = glm::angleAxis(glm::radians(degrees[letter - 'X']), axis) * rotation;
    }
    return rotation;
}

/// An object's properties, and behind them the defaults that the file gives its type.
class FbxProperties {
public:
    explicit FbxProperties(const FbxRecord& object, const FbxRecord& defaults = {}) {
        for (const FbxRecord* holder : {&defaults, &object}) {
            for (const FbxRecord& property : holder->child("Properties70").children) {
                values_[property.value(0).text] = {property.value(4).real, property.value(5).real,
                                                   property.value(6).real};
            }
        }
    }

    Vec3 vector(std::string_view name, double fallback = 0) const {
        const auto found = values_.find(name);
        return found == values_.end() ? Vec3(fallback) : found->second;
    }

    double number(std::string_view name, double fallback = 0) const { return vector(name, fallback).x; }
    int choice(std::string_view name, int fallback, int last) const {
        const double value = number(name, fallback);
        return value >= 0 && value <= last ? static_cast<int>(value) : fallback;
    }

private:
    std::map<std::string_view, Vec3> values_;
};

FbxNode fbxNodeOf(const FbxProperties& properties) {
    FbxNode node;
    for (std::size_t i = 0; i < node.parts.size(); ++i) {
        node.parts[i] = properties.vector(fbxPartNames[i], static_cast<FbxPart>(i) == FbxPart::Scaling ? 1 : 0);
    }
    node.rotationOrder = properties.choice("RotationOrder", 0, 5);
    node.rotationActive =
        properties.number("RotationActive", 1) != 0 && properties.number("RotationSpaceForLimitOnly") == 0;
    node.inheritance = static_cast<FbxInheritance>(properties.choice("InheritType", 1, 2));
    node.geometric =
        JointPose{properties.vector("GeometricTranslation"), fbxRotation(properties.vector("GeometricRotation")),
                  properties.vector("GeometricScaling", 1)}
            .matrix();
    return node;
}

class FbxSceneReader {
public:
    explicit FbxSceneReader(const FbxRecord& file) : file_(file) {
        for (const FbxRecord& object : file.child("Objects").children) {
            objects_[object.value(0).whole] = &object;
        }
        for (const FbxRecord& link : file.child("Connections").children) {
            links_.emplace(link.value(2).whole, &link);
        }
    }

    FbxScene read() {
        addNode(0, {}, -1, 0);
        for (const auto& [id, node] : nodeOfId_) {
            addSkins(id, scene_.nodes[static_cast<std::size_t>(node)]);
        }
        for (const FbxRecord& link : file_.child("Connections").children) {
            if (!link.value(3).text.empty()) {
                propertyLinks_.emplace(link.value(1).whole, &link);
            }
        }
        for (const FbxRecord& object : file_.child("Objects").children) {
            if (object.name == "AnimationStack") {
                addTake(object);
            } else if (object.name == "Constraint") {
                markConstrained(object);
            }
        }
        return std::move(scene_);
    }

private:
    /// An object that is connected to another, or to that one's `property`.
    struct Source {
        std::int64_t id = 0;
        const FbxRecord* record = nullptr;
        std::string_view property;
    };

    /// In the order of the file. An empty `type` finds those too that were not kept, such as geometry.
    std::vector<Source> sourcesOf(std::int64_t id, std::string_view type) const {
        std::vector<Source> sources;
        for (auto [link, end] = links_.equal_range(id); link != end; ++link) {
            const std::int64_t source = link->second->value(1).whole;
            const auto object = objects_.find(source);
            const FbxRecord* record = object == objects_.end() ? nullptr : object->second;
            if (type.empty() || (record && record->name == type)) {
                sources.push_back({source, record, link->second->value(3).text});
            }
        }
        return sources;
    }

    const FbxRecord& nodeDefaults() const {
        for (const FbxRecord& type : file_.child("Definitions").children) {
            if (type.value(0).text == "Model") {
                return type.child("PropertyTemplate");
            }
        }
        return file_.child({});
    }

    void addNode(std::int64_t id, const FbxRecord& record, int parent, int depth) {
        const auto index = static_cast<int>(scene_.nodes.size());
        checkNodeLimits(index, depth);
        nodeOfId_.emplace(id, index);
        scene_.nodes.push_back(fbxNodeOf(FbxProperties(record, nodeDefaults())));
        scene_.nodes.back().parent = parent;
        for (const Source& child : sourcesOf(id, "Model")) {
            if (child.property.empty()) {
                addNode(child.id, *child.record, index, depth + 1);
            }
        }
    }

    void addSkins(std::int64_t id, FbxNode& node) const {
        for (const Source& geometry : sourcesOf(id, {})) {
            for (const Source& skin : sourcesOf(geometry.id, "Deformer")) {
                for (const Source& cluster : sourcesOf(skin.id, "Deformer")) {
                    const std::vector<double>& matrix = cluster.record->child("Transform").array;
                    for (const Source& bone : sourcesOf(cluster.id, "Model")) {
                        if (matrix.size() == 16 && nodeOfId_.contains(bone.id)) {
                            node.inverseBinds[nodeOfId_.at(bone.id)] = glm::make_mat4(matrix.data());
                        }
                    }
                }
            }
        }
    }

    void markConstrained(const FbxRecord& constraint) {
        if (FbxProperties(constraint).number("Active", 1) == 0) {
            return;
        }
        for (const Source& source : sourcesOf(constraint.value(0).whole, "Model")) {
            if ((source.property.starts_with("Constrained") || source.property == "First Joint") &&
                nodeOfId_.contains(source.id)) {
                scene_.nodes[static_cast<std::size_t>(nodeOfId_.at(source.id))].constrained = true;
            }
        }
    }

    void addTake(const FbxRecord& stack) {
        // "AnimStack::run" in the text form is "run\0\1AnimStack" in the binary one.
        constexpr std::string_view prefix = "AnimStack::";
        const std::string& name = stack.value(1).text;
        const FbxProperties properties(stack);
        FbxTake take{
            nameInUtf8(name.starts_with(prefix) ? name.substr(prefix.size()) : name.substr(0, name.find('\0'))),
            properties.number("LocalStart") / fbxTicksPerSecond, properties.number("LocalStop") / fbxTicksPerSecond};
        bool isBaseLayer = true;
        for (const Source& layer : sourcesOf(stack.value(0).whole, "AnimationLayer")) {
            const std::vector<Source> curveNodes = sourcesOf(layer.id, "AnimationCurveNode");
            if (curveNodes.empty() || FbxProperties(*layer.record).number("Mute") != 0) {
                continue;
            }
            for (const Source& curveNode : curveNodes) {
                for (auto [link, end] = propertyLinks_.equal_range(curveNode.id); link != end; ++link) {
                    addChannel(take, curveNode, *link->second, isBaseLayer);
                }
            }
            isBaseLayer = false;
        }
        if (take.start == 0 && take.end == 0) {
            spanAllKeys(take);
        }
        take.end = std::max(take.start, take.end);
        scene_.takes.push_back(std::move(take));
    }

    void addChannel(FbxTake& take, const Source& curveNode, const FbxRecord& link, bool isBaseLayer) {
        const std::string& property = link.value(3).text;
        const std::vector<Source> curves = sourcesOf(curveNode.id, "AnimationCurve");
        const auto part = static_cast<std::size_t>(std::ranges::find(fbxPartNames, property) - fbxPartNames.begin());
        const auto node = nodeOfId_.find(link.value(2).whole);
        if (part == fbxPartNames.size() || node == nodeOfId_.end()) {
            if (std::ranges::any_of(curves, [](const Source& curve) { return FbxCurve(*curve.record).varies(); })) {
                scene_.otherKeyedProperties.insert(nameInUtf8(property));
            }
            return;
        }
        if (!isBaseLayer && !curves.empty()) {
            take.layeredNodes.insert(node->second);
        }
        FbxChannel channel{scene_.nodes[static_cast<std::size_t>(node->second)].parts[part]};
        const FbxProperties defaults(*curveNode.record);
        for (int axis = 0; axis < 3; ++axis) {
            const std::string name = std::string("d|") + "XYZ"[axis];
            channel.constant[axis] = defaults.number(name, channel.constant[axis]);
            if (const auto curve = std::ranges::find(curves, name, &Source::property); curve != curves.end()) {
                channel.curves[static_cast<std::size_t>(axis)] = FbxCurve(*curve->record);
            }
        }
        if (isBaseLayer || !curves.empty()) {
            take.channels[node->second].emplace(static_cast<FbxPart>(part), std::move(channel));
        }
    }

    static void spanAllKeys(FbxTake& take) {
        std::vector<double> times;
        for (const auto& [node, channels] : take.channels) {
            for (const auto& [part, channel] : channels) {
                for (const FbxCurve& curve : channel.curves) {
                    std::ranges::copy(curve.breaks(), std::back_inserter(times));
                }
            }
        }
        if (!times.empty()) {
            take.start = std::ranges::min(times);
            take.end = std::ranges::max(times);
        }
    }

    const FbxRecord& file_;
    std::map<std::int64_t, const FbxRecord*> objects_;
    std::multimap<std::int64_t, const FbxRecord*> links_;         ///< By their destination.
    std::multimap<std::int64_t, const FbxRecord*> propertyLinks_; ///< By their source.
    std::map<std::int64_t, int> nodeOfId_;
    FbxScene scene_;
};

} // namespace

JointPose FbxNode::poseOf(const FbxParts& values) const {
    const auto& [translation, rotationOffset, rotationPivot, pre, angles, post, scalingOffset, scalingPivot, scale] =
        values;
    const Quat rotation =
        rotationActive ? fbxRotation(pre) * fbxRotation(angles, rotationOrder) * glm::conjugate(fbxRotation(post))
                       : fbxRotation(angles);
    return {translation + rotationOffset + rotationPivot +
                rotation * (scalingOffset + scalingPivot - scale * scalingPivot - rotationPivot),
            rotation, scale};
}

FbxScene fbxSceneOf(const FbxRecord& file) {
    return FbxSceneReader(file).read();
}

} // namespace tiltyard::io
