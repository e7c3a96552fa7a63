#include "core/io/import/collada/ColladaModel.h"

#include "core/io/import/AssimpReader.h"
#include "core/io/import/ModelBuilding.h"
#include "core/io/import/TrackBaking.h"
#include "core/io/import/collada/ColladaDocument.h"
#include "core/io/import/collada/ColladaGeometry.h"

#include <algorithm>
#include <map>
#include <set>

namespace tiltyard::io {
namespace {

QList<QByteArray> samplerInput(const ElementsById& elements, pugi::xml_node channel, const char* semantic) {
    const pugi::xml_node sampler = elementAt(elements, channel.attribute("source").value());
    const pugi::xml_node source =
        elementAt(elements, sampler.find_child_by_attribute("semantic", semantic).attribute("source").value());
    return (QByteArray(source.child_value("float_array")) + source.child_value("Name_array")).simplified().split(' ');
}

/// Assimp finds a target only as `node/transform` and a component, with no dot in the node's id and no joint between.
void simplifyTargets(pugi::xml_node root) {
    const ElementsById elements = elementsById(root);
    std::map<pugi::xml_node, std::string> newIds;
    for (const pugi::xpath_node& found : root.select_nodes("library_animations//channel/@target")) {
        QList<QByteArray> steps = QByteArray(found.attribute().value()).split('/');
        QByteArray transform = steps.takeLast();
        pugi::xml_node node = steps.isEmpty() ? pugi::xml_node() : elementAt(elements, steps.takeFirst().constData());
        for (const QByteArray& sid : steps) {
            node = node.find_node([&](pugi::xml_node it) { return sid == it.attribute("sid").value(); });
        }
        if (std::string_view(node.name()) != "node") {
            continue;
        }
        // A matrix's cell may be given by one number, row by row, or by its column and its row.
        if (const qsizetype open = transform.indexOf('('); open >= 0 && transform.count('(') == 1) {
            const int cell = transform.mid(open + 1).removeIf([](char c) { return c == ')'; }).toInt();
            transform =
                transform.left(open) + '(' + QByteArray::number(cell % 4) + ")(" + QByteArray::number(cell / 4) + ')';
        }
        std::string id = node.attribute("id").value();
        if (id.empty() || id.find('.') != std::string::npos) {
            id = newIds.try_emplace(node, "animated node " + std::to_string(newIds.size())).first->second;
        }
        found.attribute().set_value((id + '/' + transform.toStdString()).c_str());
    }
    for (const pugi::xpath_node& url : root.select_nodes("//instance_node/@url")) {
        if (const auto id = newIds.find(elementAt(elements, url.attribute().value())); id != newIds.end()) {
            url.attribute().set_value(('#' + id->second).c_str());
        }
    }
    for (const auto& [renamed, id] : newIds) {
        pugi::xml_node node = renamed;
        node.remove_attribute("id");
        node.append_attribute("id") = id.c_str();
    }
}

/// What Assimp makes of one channel, which it always plays linearly.
struct ColladaChannel {
    std::string node; ///< Empty if the channel's target is no transform of a node.
    bool isAngle = false;
    bool movesBetweenFrames = false;
    bool isLinear = true;
};

ColladaChannel describeChannel(const ElementsById& elements, pugi::xml_node channel) {
    const std::string target = channel.attribute("target").value();
    const std::size_t slash = std::min(target.find('/'), target.size());
    const std::string path = target.substr(std::min(slash + 1, target.size()));
    const pugi::xml_node node = elementAt(elements, target.substr(0, slash));
    const std::string_view transform =
        node.find_child_by_attribute("sid", path.substr(0, path.find_first_of(".(")).c_str()).name();
    constexpr std::string_view transforms[] = {"matrix", "translate", "rotate", "scale", "lookat"};
    if (std::ranges::find(transforms, transform) == std::end(transforms)) {
        return {};
    }
    ColladaChannel result{node.attribute("name").value(), transform == "rotate"};
    const QList<QByteArray> times = samplerInput(elements, channel, "INPUT");
    const QList<QByteArray> values = samplerInput(elements, channel, "OUTPUT");
    const QList<QByteArray> modes = samplerInput(elements, channel, "INTERPOLATION");
    const qsizetype width = values.size() / times.size();
    for (qsizetype key = 0; key + 1 < times.size(); ++key) {
        if (times[key + 1].toDouble() - times[key].toDouble() > longestFrame &&
            values.mid(key * width, width) != values.mid((key + 1) * width, width)) {
            result.movesBetweenFrames = true;
            result.isLinear &= modes.value(key).isEmpty() || modes.value(key) == "LINEAR";
        }
    }
    return result;
}

/// Removes the channels that move no joint, on some of which Assimp gives up. Warns of those and of any it misplays.
void checkChannels(pugi::xml_node root, const ElementsById& elements, Model& model) {
    std::set<int> inexact;
    std::map<int, std::string> sparseAngles;
    for (const pugi::xpath_node& found : root.select_nodes("library_animations//channel")) {
        const ColladaChannel channel = describeChannel(elements, found.node());
        const int joint = model.skeleton.find(channel.node);
        const std::string target = found.node().attribute("target").value();
        if (channel.node.empty()) {
            warnOfPropertyKeys(model, target);
            found.parent().remove_child(found.node());
        } else if (joint == noJoint) {
            warnOfStrayKeys(model, channel.node);
        } else if (!channel.isLinear || (channel.isAngle && channel.movesBetweenFrames &&
                                         sparseAngles.try_emplace(joint, target).first->second != target)) {
            inexact.insert(joint);
        }
    }
    warnOfJoints(model, inexact,
                 TY_TEXT("Import", "Eased keys, held keys and turns about several axes play straight from key to key, "
                                   "on %1. Bake the animation on export."));
}

/// Has Assimp read sets of animations with nothing but the nodes. Given a whole file, it joins and renames clips.
class ColladaAnimations {
public:
    ColladaAnimations(pugi::xml_node root, ModelFiles& files) : files_(files) {
        pugi::xml_node copy = nodes_.append_child("COLLADA");
        copy.append_copy(root.attribute("version"));
        for (const pugi::xpath_node& part :
             root.select_nodes("asset | library_nodes | library_visual_scenes | scene")) {
            copy.append_copy(part.node());
        }
        removeElements(copy, "//instance_geometry | //instance_controller");
    }

    /// The clips as Assimp groups the whole library.
    std::vector<Clip> readLibrary(pugi::xml_node root) {
        for (const pugi::xml_node library : root.children("library_animations")) {
            nodes_.document_element().append_copy(library);
        }
        return read();
    }

    /// Some channels as one clip, with no tracks if they move nothing.
    const Clip& readAsOne(const ElementsById& elements, const std::set<pugi::xml_node>& channels) {
        const auto [known, isNew] = clips_.try_emplace(channels);
        if (isNew && !channels.empty()) {
            pugi::xml_node animation =
                nodes_.document_element().append_child("library_animations").append_child("animation");
            for (const pugi::xml_node channel : channels) {
                const pugi::xml_node sampler = elementAt(elements, channel.attribute("source").value());
                for (const pugi::xml_node input : sampler.children("input")) {
                    animation.append_copy(elementAt(elements, input.attribute("source").value()));
                }
                // Assimp keeps one channel for each sampler, so a shared one is copied under another id.
                const std::string id = "sampler-" + std::to_string(++samplers_);
                animation.append_copy(sampler).attribute("id") = id.c_str();
                animation.append_copy(channel).attribute("source") = ('#' + id).c_str();
            }
            std::vector<Clip> clips = read();
            known->second = clips.empty() ? Clip() : std::move(clips.front());
        }
        return known->second;
    }

private:
    std::vector<Clip> read() {
        Model model = readWithAssimp(textOfCollada(nodes_), AssimpFormat::Collada, files_);
        removeElements(nodes_.document_element(), "library_animations");
        return std::move(model.clips);
    }

    ModelFiles& files_;
    pugi::xml_document nodes_;
    std::map<std::set<pugi::xml_node>, Clip> clips_;
    int samplers_ = 0;
};

Clip rangeOfClip(const Skeleton& skeleton, const Clip& whole, const std::string& name, double start, double end) {
    Clip clip{name, std::max(end - start, 0.0), std::vector<Track>(skeleton.joints.size())};
    for (std::size_t joint = 0; joint < std::min(whole.tracks.size(), clip.tracks.size()); ++joint) {
        if (!whole.tracks[joint].empty()) {
            const auto poseAt = [&](double time) {
                return sampleJoint(skeleton, whole, static_cast<int>(joint), time);
            };
            clip.tracks[joint] = bakeTrack(poseAt, keyTimesOf(whole.tracks[joint]), start, start + clip.duration);
        }
    }
    return clip;
}

std::set<pugi::xml_node> channelsUnder(pugi::xml_node parent) {
    std::set<pugi::xml_node> channels;
    for (const pugi::xpath_node& channel : parent.select_nodes(".//channel")) {
        channels.insert(channel.node());
    }
    return channels;
}

/// Each of the file's clips is a range of some of its animations. Those that no clip uses make one more.
void addListedClips(pugi::xml_node root, const ElementsById& elements, ColladaAnimations& animations, Model& model) {
    std::set<pugi::xml_node> unused = channelsUnder(root);
    for (const pugi::xpath_node& found : root.select_nodes("library_animation_clips/animation_clip")) {
        const pugi::xml_node clip = found.node();
        std::set<pugi::xml_node> channels;
        for (const pugi::xml_node instance : clip.children("instance_animation")) {
            channels.merge(channelsUnder(elementAt(elements, instance.attribute("url").value())));
        }
        std::erase_if(unused, [&](pugi::xml_node channel) { return channels.contains(channel); });
        const Clip& whole = animations.readAsOne(elements, channels);
        const auto seconds = [&](const char* attribute) {
            return QByteArray(clip.attribute(attribute).value()).toDouble();
        };
        model.clips.push_back(rangeOfClip(model.skeleton, whole,
                                          clip.attribute("name").as_string(clip.attribute("id").value()),
                                          seconds("start"), seconds("end") > 0 ? seconds("end") : whole.duration));
    }
    if (const Clip& rest = animations.readAsOne(elements, unused); !rest.tracks.empty()) {
        model.clips.push_back(rangeOfClip(model.skeleton, rest, {}, 0, rest.duration));
    }
}

/// Whether no two of its channels have one target, so that all can play at once.
bool isOneTimeline(pugi::xml_node parent) {
    std::set<std::string_view> targets;
    return std::ranges::all_of(channelsUnder(parent), [&](pugi::xml_node channel) {
        return targets.insert(channel.attribute("target").value()).second;
    });
}

/// Each outermost animation that is one timeline is a clip.
void addAnimationsAsClips(pugi::xml_node parent, const ElementsById& elements, ColladaAnimations& animations,
                          Model& model) {
    for (const pugi::xml_node animation : parent.children("animation")) {
        if (animation.child("channel").empty() && !isOneTimeline(animation)) {
            addAnimationsAsClips(animation, elements, animations, model);
        } else if (const Clip& clip = animations.readAsOne(elements, channelsUnder(animation)); !clip.tracks.empty()) {
            model.clips.push_back(clip);
            model.clips.back().name = animation.attribute("name").as_string(animation.attribute("id").value());
        }
    }
}

} // namespace

Model readColladaModel(const QByteArray& text, ModelFiles& files) {
    const pugi::xml_document document = readColladaDocument(text);
    const pugi::xml_node root = document.document_element();
    const std::vector<Message> omissions = normaliseColladaGeometry(root);
    // Assimp fails an assertion on a skew.
    const pugi::xpath_node_set skewedNodes = root.select_nodes("//node[skew][not(ancestor::skew)]");
    removeElements(root, "//node/skew[not(ancestor::skew)]");
    pugi::xml_document still;
    still.reset(document);
    removeElements(still.document_element(), "library_animations | library_animation_clips");
    Model model = readWithAssimp(textOfCollada(still), AssimpFormat::Collada, files);
    for (const Message& omission : omissions) {
        warnOnce(model, omission);
    }

    std::set<int> skewed;
    for (const pugi::xpath_node& node : skewedNodes) {
        skewed.insert(model.skeleton.find(node.node().attribute("name").value()));
    }
    skewed.erase(noJoint);
    warnOfJoints(model, skewed, TY_TEXT("Import", "A skew is left out, on %1. Apply it to the mesh before export."));

    simplifyTargets(root);
    const ElementsById elements = elementsById(root);
    checkChannels(root, elements, model);
    ColladaAnimations animations(root, files);
    if (!root.child("library_animation_clips").child("animation_clip").empty()) {
        addListedClips(root, elements, animations, model);
    } else if (!isOneTimeline(root)) {
        for (const pugi::xml_node library : root.children("library_animations")) {
            addAnimationsAsClips(library, elements, animations, model);
        }
    } else if (const std::set<pugi::xml_node> channels = channelsUnder(root); !channels.empty()) {
        // Where Assimp finds one clip too, its name for it is the one that projects have.
        model.clips = animations.readLibrary(root);
        if (model.clips.size() > 1) {
            model.clips = {animations.readAsOne(elements, channels)};
            model.clips.front().name.clear();
        }
    }
    return model;
}

} // namespace tiltyard::io
