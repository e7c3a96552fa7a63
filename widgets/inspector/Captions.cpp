#include "widgets/inspector/Captions.h"

#include "core/io/QtText.h"
#include "core/model/Project.h"
#include "core/model/tables/TableSlice.h"
#include "widgets/controls/Numbers.h"

#include <QCoreApplication>
#include <QStringList>

#include <map>

namespace tiltyard::inspector {
namespace {

struct Captions {
    Q_DECLARE_TR_FUNCTIONS(Captions)
};

QString withUnit(const QString& text, const Field* field) {
    const QString symbol = field != nullptr ? io::translated(symbolOf(field->unit)) : QString();
    return symbol.isEmpty() ? text : text + u'\u00a0' + symbol;
}

QString partsText(std::initializer_list<double> parts) {
    QStringList texts;
    for (const double part : parts) {
        texts.append(controls::numberText(part, 2));
    }
    return u'(' + texts.join(QLatin1String("; ")) + u')';
}

/// The move comes first, so that a narrow card still names it.
QString ruleTitle(const AttackRule& rule, RuleKind kind) {
    return Captions::tr("%1: %2").arg(rule.attack.empty() ? Captions::tr("None") : io::toQt(rule.attack),
                                      io::translated(describePattern(rule, kind)));
}

QString spanText(double from, std::optional<double> to) {
    return controls::numberText(from, 3) + (to ? u'\u2013' + controls::numberText(*to, 3) : QString()) + u'\u00a0' +
           io::translated(symbolOf(Unit::Seconds));
}

QString windowTitle(const HitWindow& window) {
    QStringList parts{io::translated(labelOf(window.kind)), windowText(window),
                      spanText(window.from, window.kind == WindowKind::Cue ? std::nullopt : std::optional(window.to))};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(u" \u00b7 "));
}

QString conditionText(LinkCondition condition) {
    switch (condition) {
    case LinkCondition::Hit:
        return Captions::tr("on hit");
    case LinkCondition::Blocked:
        return Captions::tr("on block");
    case LinkCondition::Parry:
        return Captions::tr("on parry");
    }
    return {};
}

QString actorIconName(ActorKind kind) {
    switch (kind) {
    case ActorKind::Fighter:
        return QStringLiteral("character");
    case ActorKind::Launcher:
        return QStringLiteral("projectile");
    default:
        return io::toQt(keyOf(kind));
    }
}

QString rangeText(const Range& range) {
    constexpr double unbounded = 1e5; // Limits beyond this only keep the arithmetic finite.
    const bool hasMin = range.min > -unbounded;
    const bool hasMax = range.max < unbounded;
    const QString minText = controls::numberText(range.min);
    const QString maxText = controls::numberText(range.max);
    if (hasMin && hasMax) {
        return (range.minExclusive ? Captions::tr("Above %1, up to %2.") : Captions::tr("From %1 to %2."))
            .arg(minText, maxText);
    }
    if (hasMin) {
        return (range.minExclusive ? Captions::tr("Above %1.") : Captions::tr("At least %1.")).arg(minText);
    }
    return hasMax ? Captions::tr("At most %1.").arg(maxText) : QString();
}

} // namespace

QString windowText(const HitWindow& window) {
    if (window.kind != WindowKind::Strike) {
        return window.kind == WindowKind::Cue ? io::toQt(window.name) : QString();
    }
    QStringList parts;
    if (window.hitbox) {
        parts.append(io::toQt(window.hitbox->joint));
    } else if (window.hand != Hand::Right) {
        parts.append(io::translated(labelOf(window.hand)));
    }
    if (window.damageScale != 1) {
        parts.append(u'\u00d7' + controls::numberText(window.damageScale, 2));
    }
    return parts.join(u' ');
}

QString linkText(const Link& link) {
    QStringList needs{link.button.empty() ? Captions::tr("automatic") : io::toQt(link.button)};
    if (link.movement) {
        needs.append(io::translated(labelOf(*link.movement)));
    }
    if (link.after) {
        needs.append(conditionText(*link.after));
    }
    return needs.join(QLatin1String(", ")) + QStringLiteral(u" \u2192 ") + io::toQt(link.attack);
}

QString valueText(const ConstValueRef& value) {
    switch (value.kind()) {
    case Kind::Flag:
        return value.flag() ? Captions::tr("Yes") : Captions::tr("No");
    case Kind::Integer:
        return withUnit(QString::number(value.integer()), value.field());
    case Kind::Number:
        return withUnit(controls::numberText(value.number(), 3), value.field());
    case Kind::String:
        return value.string().empty() ? Captions::tr("None") : io::toQt(value.string()).simplified();
    case Kind::Choice:
        return io::translated(value.type().choices[value.index()].label);
    case Kind::Vector2:
        return partsText({value.vector2().x, value.vector2().y});
    case Kind::Vector3:
        return partsText({value.vector3().x, value.vector3().y, value.vector3().z});
    case Kind::Optional:
        return value.count() == 0 ? Captions::tr("Not set") : valueText(value.at(0));
    case Kind::List:
        return QString::number(value.count());
    case Kind::Record:
        return titleOf(value);
    case Kind::OneOf:
        return valueText(value.activeAlternative());
    }
    return {};
}

QString titleOf(const ConstValueRef& record) {
    if (record.kind() != Kind::Record) {
        return valueText(record);
    }
    if (const auto* window = record.as<HitWindow>()) {
        return windowTitle(*window);
    }
    if (!record.name().empty()) {
        return io::toQt(record.name());
    }
    if (record.as<KeyPose>() != nullptr) {
        return valueText(record.member(*record.type().find("at")));
    }
    if (const auto* link = record.as<Link>()) {
        return linkText(*link) + QStringLiteral(u" \u00b7 ") + spanText(link->from, link->to);
    }
    if (const auto* rule = record.as<AttackRule>()) {
        return ruleTitle(*rule, RuleKind::Attack);
    }
    if (const auto* rule = record.as<GuardRule>()) {
        return ruleTitle({rule->stance, {}, rule->movement, rule->guard}, RuleKind::Guard);
    }
    QStringList parts;
    for (const Field& field : record.type().fields) {
        const ConstValueRef member = record.member(field);
        const bool isFirst = &field == &record.type().fields.front() && field.referenceKind == ReferenceKind::Nothing;
        if (isFirst) {
            parts.append(valueText(member));
        } else if (member == record.defaultOf(field) || field.referenceKind == ReferenceKind::Note) {
            continue;
        } else if (member.kind() == Kind::Flag && member.flag()) {
            parts.append(io::translated(field.label));
        } else {
            parts.append(Captions::tr("%1: %2").arg(io::translated(field.label), valueText(member)));
        }
    }
    return parts.isEmpty() ? io::translated(record.type().label) : parts.join(QStringLiteral(u" \u00b7 "));
}

QString breadcrumbFor(const Project& project, const Path& path) {
    QStringList steps;
    for (std::size_t step = 0; step < path.size(); ++step) {
        const std::optional<ConstValueRef> value = ConstValueRef(project).find(path.first(step + 1));
        if (!value) {
            break;
        }
        if (!path.hasIndex(step)) {
            steps.append(io::translated(value->field()->label));
        } else {
            steps.append(value->name().empty() ? QString::number(path.index(step) + 1) : io::toQt(value->name()));
        }
    }
    return steps.isEmpty() ? Captions::tr("Project") : steps.join(QStringLiteral(u" \u203a "));
}

QString iconNameOf(const ConstValueRef& value) {
    if (const auto* actor = value.as<Actor>()) {
        return actorIconName(actor->kind);
    }
    if (const auto* volume = value.as<Volume>(); volume != nullptr && (volume->water || !volume->physics)) {
        return QLatin1String(volume->physics ? "water" : "pin");
    }
    return iconNameOf(value.type());
}

QString iconNameOf(const Type& described) {
    static const std::map<const Type*, const char*> names{
        {&Project::type(), "note"},        {&DefaultVolume::type(), "world"}, {&Locomotion::type(), "footstep"},
        {&Sounds::type(), "sound"},        {&Mover::type(), "mover"},         {&Solid::type(), "solid"},
        {&Volume::type(), "volume"},       {&FluidSurface::type(), "ripple"}, {&Character::type(), "character"},
        {&Weapon::type(), "weapons"},      {&Bone::type(), "bone"},           {&HurtZone::type(), "dummy"},
        {&Stance::type(), "stance"},       {&Attack::type(), "attack"},       {&Guard::type(), "guard"},
        {&AttackTable::type(), "attacks"}, {&FlyerType::type(), "flyer"},     {&Scenario::type(), "scenario"},
        {&Actor::type(), "character"},     {&ScriptStep::type(), "clock"},    {&Blast::type(), "blast"},
        {&Expectation::type(), "check"},   {&ExportTarget::type(), "export"}, {&MoverKey::type(), "clock"},
        {&HitWindow::type(), "clock"},     {&Trace::type(), "bone"},          {&AttackRule::type(), "attack"},
        {&GuardRule::type(), "guard"},     {&Meter::type(), "healing"},       {&HitReaction::type(), "dummy"},
        {&Link::type(), "fork"},           {&KitPiece::type(), "kit"},        {&KeyedClip::type(), "pose"},
        {&KeyPose::type(), "key"},
    };
    const Type* type = &described;
    while (type->element != nullptr) {
        type = type->element;
    }
    const auto found = names.find(type);
    return QLatin1String(found == names.end() ? "settings" : found->second);
}

QString helpFor(const Field& field) {
    const Type* type = field.type;
    while (type->element != nullptr) {
        type = type->element;
    }
    QStringList facts;
    if (const QString symbol = io::translated(symbolOf(field.unit)); !symbol.isEmpty()) {
        facts.append(Captions::tr("Unit: %1.").arg(symbol));
    }
    if (type->kind == Kind::Integer || type->kind == Kind::Number || type->kind == Kind::Vector2 ||
        type->kind == Kind::Vector3) {
        facts.append(rangeText(field.range));
    }
    facts.append(Captions::tr("In the file: %1").arg(io::toQt(field.key)));
    return QStringLiteral("<b>%1</b><br>%2<br><small>%3</small>")
        .arg(io::translated(field.label).toHtmlEscaped(), io::translated(field.help).toHtmlEscaped(),
             facts.join(u' ').toHtmlEscaped());
}

} // namespace tiltyard::inspector
