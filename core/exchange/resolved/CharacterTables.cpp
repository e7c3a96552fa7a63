#include "core/exchange/resolved/CharacterTables.h"

#include "core/exchange/resolved/GameColumns.h"

#include <algorithm>

namespace tiltyard::exchange {
namespace {

using Values = codec::Json::Array;

RowLayout timedLayout() {
    return {.excluded = {"name"}, .moveSetPrefix = "animation"};
}

GameColumn textColumn(const char* key, const char* help, ReferenceKind refersTo) {
    return {key, ColumnKind::Text, help, Unit::None, refersTo};
}

GameColumn secondsColumn(const char* key, const char* help) {
    return {key, ColumnKind::Number, help, Unit::Seconds};
}

GameColumn characterColumn(const char* key) {
    const Field& field = *Character::type().find(key);
    return {key, ColumnKind::Number, field.help.source, field.unit};
}

/// Each row has its joints as the engine spells them.
std::vector<GameColumn> withEngineJoints(std::vector<GameColumn> columns) {
    for (GameColumn& column : columns) {
        column.textUse = column.refersTo == ReferenceKind::Joint ? TextUse::EngineName : column.textUse;
    }
    return columns;
}

GameColumn rowsColumn(const char* key, const char* typeName, const char* help, std::vector<GameColumn> members) {
    return emptyTable(key, typeName, help, withEngineJoints(std::move(members))).column;
}

/// The columns of a window or a link, and its index.
std::vector<GameColumn> timedColumns(const Type& type) {
    std::vector<GameColumn> columns = timedLayout().columnsOf(type);
    std::ranges::find(columns, "from", &GameColumn::key)->help = "The time in the animation at which it opens.";
    std::ranges::find(columns, "to", &GameColumn::key)->help = "The time in the animation at which it closes.";
    columns.push_back({"index", ColumnKind::Integer, "Its place in the attack's own list."});
    return columns;
}

template <class Record, class Timed>
Values timedRow(Record record, const Timed& timed) {
    record.from = codec::roundToMillionth(timed.opens);
    record.to = codec::roundToMillionth(timed.closes);
    Values row;
    timedLayout().addValues(row, ConstValueRef(record));
    row.emplace_back(timed.index);
    return row;
}

class JointNames {
public:
    JointNames(const ExportedCharacter& character, const EngineNaming& naming)
        : character_(character), names_(naming.namesFor(character.nodeNames())) {}

    std::string operator()(int joint) const {
        return joint == noJoint ? "" : names_.at(character_.jointNames[static_cast<std::size_t>(joint)]);
    }

private:
    const ExportedCharacter& character_;
    NameMap names_;
};

Values windowRows(const ExportedAnimation& animation, const JointNames& jointNames) {
    std::vector<melee::TimedWindow> windows;
    for (const WindowKind kind : allValues<WindowKind>()) {
        if (kind != WindowKind::Cue) {
            std::ranges::copy(animation.timing().windowsOf(kind), std::back_inserter(windows));
        }
    }
    std::ranges::stable_sort(windows, {}, &melee::TimedWindow::opens);
    Values rows;
    for (const melee::TimedWindow& timed : windows) {
        HitWindow window = animation.attack->window(timed.index);
        if (window.hitbox) {
            const melee::ResolvedHitbox* hitbox = animation.attack->hitbox(timed.index);
            if (!hitbox) {
                continue; // The character lacks its joint, so it strikes nothing.
            }
            window.hitbox->joint = jointNames(hitbox->joint);
            window.hitbox->from = codec::roundToMillionth(hitbox->collider.bones.front());
            window.hitbox->to = codec::roundToMillionth(hitbox->collider.bones.back());
        }
        rows.emplace_back(timedRow(window, timed));
    }
    return rows;
}

/// From `blend` on.
Values attackValues(const ExportedAnimation& animation, const JointNames& jointNames) {
    const Attack& attack = *animation.attack->attack;
    const melee::AttackTiming& timing = animation.timing();
    Values links;
    for (const melee::TimedLink& link : timing.links()) {
        links.emplace_back(timedRow(attack.links[link.index], link));
    }
    Values cues;
    for (const melee::TimedWindow& cue : timing.windowsOf(WindowKind::Cue)) {
        cues.emplace_back(Values{animation.attack->window(cue.index).name, codec::roundToMillionth(cue.opens)});
    }
    return {attack.blend,
            animation.attack->movesBody,
            codec::roundToMillionth(timing.cancelTime()),
            codec::roundToMillionth(timing.chargeAt().value_or(-1)),
            windowRows(animation, jointNames),
            std::move(links),
            std::move(cues)};
}

std::vector<GameColumn> animationColumns() {
    GameColumn name = textColumn("animation", "Its name in the character's model file.", ReferenceKind::Nothing);
    name.textUse = TextUse::EngineName;
    return {
        textColumn("character", "The character.", ReferenceKind::Character),
        textColumn("attack", "The attack that it plays, at stance rate 1, or else empty.", ReferenceKind::Attack),
        textColumn("guard", "The guard that it plays, whose last pose is held, or else empty.", ReferenceKind::Guard),
        textColumn("role", "What it is for, such as idle or runLeft, or else empty.", ReferenceKind::Nothing),
        name,
        secondsColumn("duration", "Its length."),
        {"loops", ColumnKind::Flag, "It repeats."},
        {"mirrored", ColumnKind::Flag, "The weapons change hands while it plays."},
        secondsColumn("blend", "The cross-fade into a move, which is not baked in."),
        {"rootMotion", ColumnKind::Flag, "The root bone's travel is to move the body."},
        secondsColumn("cancelAt", "From here the next move may start. It is -1 for what is no attack."),
        secondsColumn("chargeAt", "Where it waits while its button is held, or else -1."),
        rowsColumn("animationWindows", "AnimationWindow", "Its windows but for cues, as they open.",
                   timedColumns(HitWindow::type())),
        rowsColumn("animationLinks", "AnimationLink", "What may follow it. The first that fits wins.",
                   timedColumns(Link::type())),
        rowsColumn("animationCues", "AnimationCue", "Its named events.",
                   {textColumn("name", "The cue's name.", ReferenceKind::Nothing),
                    secondsColumn("at", "Its time in the animation.")}),
    };
}

std::vector<GameColumn> characterColumns() {
    std::vector<GameColumn> socket{{.key = "hand",
                                    .kind = ColumnKind::Enum,
                                    .help = "Whose it is.",
                                    .typeName = "Hand",
                                    .choices = choicesOf(Hand())}};
    std::ranges::move(RowLayout().columnsOf(Socket::type()), std::back_inserter(socket));
    std::vector<GameColumn> alias = RowLayout().columnsOf(ClipAlias::type());
    alias.back().textUse = TextUse::Verbatim;
    std::vector<GameColumn> columns{
        textColumn("name", "The character.", ReferenceKind::Character),
        modelFileColumn(),
        {"scale", ColumnKind::Number, "The scale of its source model. The exported model has it already."},
        {"facing", ColumnKind::Number, "The turn of its source model. The exported model has it already.",
         Unit::Degrees},
        characterColumn("radius"),
        characterColumn("height"),
        textColumn("upperBody", Character::type().find("upperBody")->help.source, ReferenceKind::Joint),
        rowsColumn("sockets", "Socket", "The right hand's and the left's. A weapon lies at joint * socket * grip.",
                   std::move(socket)),
        rowsColumn("hurtZones", "HurtZone", Character::type().find("hurtZones")->help.source,
                   RowLayout().columnsOf(HurtZone::type())),
        rowsColumn("clips", "ClipAlias", "The clip in its source files for each role, and each clip name of a move.",
                   std::move(alias)),
    };
    std::ranges::move(RowLayout().columnsOf(Locomotion::type()), std::back_inserter(columns));
    return withEngineJoints(std::move(columns));
}

template <class Record>
Values plainRow(const Record& record, Values first = {}) {
    RowLayout().addValues(first, ConstValueRef(record));
    return first;
}

} // namespace

GameTable characterTable(std::span<const ExportedCharacter> characters, const EngineNaming& naming) {
    GameTable table =
        emptyTable("characters", "Character", "A character's body, sockets, clips and locomotion.", characterColumns());
    for (const ExportedCharacter& exported : characters) {
        const Character& character = exported.character;
        const JointNames jointNames(exported, naming);
        Values sockets;
        for (const Hand hand : {Hand::Right, Hand::Left}) {
            Socket socket = hand == Hand::Left ? character.sockets.left : character.sockets.right;
            socket.joint = jointNames(exported.rig().socketJoint(hand));
            sockets.emplace_back(plainRow(socket, {codec::Json(keyOf(hand))}));
        }
        Values zones;
        for (const melee::ResolvedHurtZone& resolved : exported.moveSet->zones()) {
            HurtZone zone = *resolved.zone;
            zone.joint = jointNames(resolved.joint);
            zones.emplace_back(plainRow(zone));
        }
        Values clips;
        for (const ClipAlias& alias : character.clips) {
            clips.emplace_back(plainRow(alias));
        }
        RowLayout().addRow(table, character.name,
                           {character.name, exported.fileStem + naming.modelSuffix, character.scale, character.facing,
                            character.radius, character.height, jointNames(exported.rig().upperBody()),
                            std::move(sockets), std::move(zones), std::move(clips)},
                           ConstValueRef(*character.locomotion));
    }
    return table;
}

GameTable animationTable(std::span<const ExportedCharacter> characters, const EngineNaming& naming) {
    GameTable table =
        emptyTable("animations", "Animation",
                   "One baked animation of one character. Its times are that animation's own.", animationColumns());
    for (const ExportedCharacter& character : characters) {
        const JointNames jointNames(character, naming);
        const NameMap names = naming.namesFor(namesOf(character.animations));
        for (const ExportedAnimation& animation : character.animations) {
            Values row{character.character.name,
                       animation.attack ? animation.attack->attack->name : "",
                       animation.guard ? animation.guard->name : "",
                       animation.role,
                       names.at(animation.name),
                       codec::roundToMillionth(animation.duration),
                       animation.loops,
                       animation.mirrored()};
            const double blend = animation.guard ? animation.guard->blend : 0;
            std::ranges::move(animation.attack ? attackValues(animation, jointNames)
                                               : Values{blend, false, -1, -1, Values(), Values(), Values()},
                              std::back_inserter(row));
            table.rows.emplace_back(std::move(row));
            table.labels.push_back(character.character.name + '_' + animation.name);
        }
    }
    return table;
}

} // namespace tiltyard::exchange
