#include "widgets/playtest/timeline/TimelinePainter.h"

#include "core/io/QtText.h"
#include "core/sim/Recording.h"
#include "widgets/controls/Numbers.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Document.h"
#include "widgets/playtest/timeline/EventMarkers.h"
#include "widgets/playtest/timeline/TimelineLayout.h"
#include "widgets/scene/Preview.h"
#include "widgets/workspace/Editor.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>

namespace tiltyard::playtest {
namespace {

class LanePainter {
    Q_DECLARE_TR_FUNCTIONS(LanePainter)

public:
    LanePainter(QPainter& painter, const TimelineLayout& layout, workspace::Editor& editor)
        : painter_(painter), layout_(layout), editor_(editor), preview_(editor.preview()),
          scenario_(preview_.recording().latestWorldDef()->scenario()), from_(layout.timeAt(layout.namesWidth - 8)),
          to_(layout.timeAt(layout.size.width() + 8)) {
        for (std::size_t i = *layout.laneAt(layout.rulerHeight);
             i < scenario_.actors.size() && layout.lane(i).top() < layout.size.height(); ++i) {
            lanes_.emplace(scenario_.actors[i].name, i);
        }
    }

    void paint() {
        painter_.fillRect(QRectF({}, layout_.size), controls::theme().panel);
        paintNames();
        painter_.setClipRect(band(from_, to_));
        paintBackground();
        painter_.setRenderHint(QPainter::Antialiasing);
        QFont small = painter_.font();
        small.setPointSizeF(std::max(7.0, small.pointSizeF() * 0.85));
        painter_.setFont(small);
        for (const auto& [name, index] : lanes_) {
            paintScript(index);
        }
        paintInputs();
        paintSwings();
        paintEventMarkers();
        painter_.setClipping(false);
        paintRuler();
    }

private:
    QRectF band(double from, double to) const {
        const double left = std::max(layout_.xOf(from), layout_.namesWidth);
        return {left, 0, std::max(0.0, std::min(layout_.xOf(to), layout_.size.width()) - left), layout_.size.height()};
    }

    std::optional<std::size_t> laneOf(std::string_view name) const {
        const auto found = lanes_.find(name);
        return found == lanes_.end() ? std::nullopt : std::optional(found->second);
    }

    Path pathOf(std::size_t lane) const { return editor_.document().scenarioPath() / "actors" / lane; }

    void drawLabel(const QRectF& textSpace, const QString& text, const QColor& colour) {
        if (textSpace.width() > 24) {
            painter_.setPen(colour);
            painter_.drawText(
                textSpace, Qt::AlignVCenter | Qt::TextSingleLine,
                painter_.fontMetrics().elidedText(text, Qt::ElideRight, static_cast<int>(textSpace.width())));
        }
    }

    void paintNames() {
        for (const auto& [name, index] : lanes_) {
            const QRectF lane = layout_.lane(index);
            const QRectF label(0, lane.top(), layout_.namesWidth, lane.height());
            if (editor_.document().isSelected(pathOf(index))) {
                painter_.fillRect(label, controls::theme().selection);
            }
            drawLabel(label.adjusted(10, 0, -6, 0), io::toQt(name), controls::theme().text);
        }
    }

    /// What has been played is lighter than what has not.
    void paintBackground() {
        painter_.fillRect(band(from_, to_), controls::theme().field);
        painter_.fillRect(band(0, preview_.recording().lastTime()),
                          controls::blended(controls::theme().field, controls::theme().text, 0.05));
        if (const auto range = preview_.loopRange()) {
            painter_.fillRect(band(range->from, range->to),
                              controls::blended(controls::theme().field, controls::theme().accent, 0.14));
        }
        painter_.setPen(controls::theme().border);
        for (const auto& [name, index] : lanes_) {
            painter_.drawLine(layout_.lane(index).bottomLeft(), layout_.lane(index).bottomRight());
        }
        const double end = layout_.xOf(scenario_.duration);
        if (end < layout_.size.width()) {
            painter_.setPen(QPen(controls::theme().mutedText, 1, Qt::DashLine));
            painter_.drawLine(QPointF(end, 0), QPointF(end, layout_.size.height()));
        }
    }

    /// From then on the actor's script is ignored.
    double takenOverAt(const std::string& actor) const {
        const std::vector<sim::LiveInput>& inputs = preview_.recording().inputs();
        const auto first =
            std::ranges::find_if(inputs, [&](const sim::LiveInput& it) { return it.takesOver && it.actor == actor; });
        return first == inputs.end() ? sim::notYet : first->step.at;
    }

    void paintScript(std::size_t lane) {
        const std::vector<ScriptStep>& script = scenario_.actors[lane].script;
        const Path steps = pathOf(lane) / "script";
        const bool anySelected =
            std::ranges::any_of(editor_.document().selection(), [&](const Path& it) { return it.startsWith(steps); });
        const double ignoredFrom = takenOverAt(scenario_.actors[lane].name) - sim::tickTolerance;
        double lastX = -100;
        for (std::size_t i = 0; i < script.size(); ++i) {
            const QPointF at = layout_.stepAt(lane, script[i].at);
            const bool selected = anySelected && editor_.document().isSelected(steps / i);
            if (script[i].at < from_ || script[i].at > to_ || (std::abs(at.x() - lastX) < 3 && !selected)) {
                continue;
            }
            lastX = at.x();
            const double side = selected ? 6.5 : 5;
            painter_.setPen(QPen(selected ? controls::theme().text : controls::theme().panel, 1.2));
            painter_.setBrush(selected                     ? controls::theme().accent
                              : script[i].at < ignoredFrom ? controls::theme().mutedText
                                                           : controls::theme().border);
            painter_.drawPolygon(QPolygonF{{0, -side}, {side, 0}, {0, side}, {-side, 0}}.translated(at));
            if (script[i].at < ignoredFrom) {
                labelSteps(std::span(script).subspan(i), at, selected);
            }
        }
    }

    /// Labels the first step and those that its marker covers, if the text fits before the next.
    void labelSteps(std::span<const ScriptStep> steps, const QPointF& at, bool selected) {
        const double t = steps.front().at;
        const auto later = std::ranges::find_if(
            steps, [&](const ScriptStep& it) { return std::abs(layout_.xOf(it.at) - at.x()) >= 3; });
        const double textSpace =
            layout_.xOf(later != steps.end() && later->at > t ? std::min(later->at, to_) : to_) - at.x() - 16;
        QStringList labels;
        for (auto step = steps.begin(); textSpace > 24 && step != later; ++step) {
            labels << summaryOf(*step);
        }
        drawLabel({at.x() + 9, at.y() - 8, textSpace, 16}, labels.join(QStringLiteral(", ")),
                  selected ? controls::theme().text : controls::theme().mutedText);
    }

    /// The wider part of a swing's bar beside the marker of its first hit.
    QRectF labelRectInBar(const QRectF& bar, const Event& start, double end) const {
        for (const Event& event : eventsBetween(preview_.events(), start.t, end)) {
            if (event.kind() == EventKind::Hit && event.actor == start.actor) {
                const double x = std::clamp(layout_.xOf(event.t), bar.left(), bar.right());
                return x > bar.center().x() ? bar.adjusted(0, 0, x - 5 - bar.right(), 0)
                                            : bar.adjusted(x + 4 - bar.left(), 0, 0, 0);
            }
        }
        return bar;
    }

    /// A player's inputs are ticks on a line that starts where the player took over.
    void paintInputs() {
        std::vector<QLineF> lines;
        for (const sim::LiveInput& input : preview_.recording().inputs()) {
            const auto lane = input.step.at <= to_ && (input.takesOver || input.step.at >= from_) ? laneOf(input.actor)
                                                                                                  : std::nullopt;
            if (!lane) {
                continue;
            }
            const QPointF at = layout_.stepAt(*lane, std::max(input.step.at, from_));
            const QPointF half(0, input.step.attack || input.step.jump ? 5 : 2);
            if (input.takesOver) {
                lines.emplace_back(at, layout_.stepAt(*lane, std::clamp(preview_.recording().lastTime(),
                                                                        std::max(input.step.at, from_), to_)));
            }
            if (lines.empty() || half.y() > 2 || (lines.back().p2() - at - half).manhattanLength() > 2) {
                lines.emplace_back(at - half, at + half);
            }
        }
        painter_.setPen(QPen(controls::theme().good, 1.2));
        painter_.drawLines(lines.data(), static_cast<int>(lines.size()));
    }

    void paintSwings() {
        const Event* selected = editor_.selectedEvent();
        for (const SwingSpan& swing : swingsBetween(preview_.events(), from_, to_)) {
            const auto lane = laneOf(swing.start->actor);
            if (!lane) {
                continue;
            }
            const double end = swing.end ? swing.end->t : preview_.recording().lastTime();
            const QRectF bar(layout_.eventAt(*lane, std::max(swing.start->t, from_)) - QPointF(0, 7),
                             layout_.eventAt(*lane, std::min(end, to_)) + QPointF(0, 7));
            const QColor fill = controls::blended(controls::theme().field, controls::theme().accent, 0.35);
            if (bar.width() < 6) {
                painter_.fillRect(bar, fill);
                continue;
            }
            const bool chosen = selected && (*selected == *swing.start || (swing.end && *selected == *swing.end));
            painter_.setPen(QPen(chosen ? controls::theme().text : controls::theme().panel, 1));
            painter_.setBrush(fill);
            painter_.drawRoundedRect(bar, 3, 3);
            drawLabel(labelRectInBar(bar, *swing.start, end).adjusted(4, -2, -2, 2),
                      io::toQt(swing.start->as<SwingEvent>()->attack), controls::theme().text);
        }
    }

    void paintEventMarkers() {
        // Of markers that would overlap, only one of each kind is drawn.
        std::map<std::pair<std::size_t, EventKind>, double> lastX;
        for (const Event& event : eventsBetween(preview_.events(), from_, to_)) {
            const auto lane = hasMarker(event) ? laneOf(laneNameOf(event, scenario_)) : std::nullopt;
            if (!lane) {
                continue;
            }
            const QPointF at = layout_.eventAt(*lane, event.t);
            if (double& last = lastX[{*lane, event.kind()}]; at.x() - last >= 4) {
                last = at.x();
                paintEventMarker(painter_, event, at);
            }
        }
        const Event* selected = editor_.selectedEvent();
        if (const auto lane =
                selected && hasMarker(*selected) ? laneOf(laneNameOf(*selected, scenario_)) : std::nullopt) {
            painter_.setPen(QPen(controls::theme().text, 1.5));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(layout_.eventAt(*lane, selected->t), 8.5, 8.5);
        }
    }

    void paintRuler() {
        const double height = layout_.rulerHeight;
        painter_.fillRect(QRectF(0, 0, layout_.size.width(), height), controls::theme().raised);
        drawLabel({10, 0, layout_.namesWidth - 12, height},
                  tr("%1 s, tick %2").arg(QLocale().toString(preview_.time(), 'f', 2)).arg(preview_.world().tick),
                  controls::theme().text);
        painter_.setClipRect(band(from_, to_));
        if (const auto range = preview_.loopRange()) {
            const QRectF loop = band(range->from, range->to);
            painter_.fillRect(QRectF(loop.left(), height - 4, loop.width(), 4), controls::theme().accent);
        }
        const double spacing = layout_.rulerSpacing();
        for (auto i = static_cast<std::int64_t>(std::max(0.0, from_) / spacing);
             static_cast<double>(i) * spacing <= to_; ++i) {
            const double t = static_cast<double>(i) * spacing;
            const double x = std::floor(layout_.xOf(t)) + 0.5;
            drawLabel({x + 4, 0, 66, height}, tr("%1 s").arg(controls::numberText(t, 3)), controls::theme().mutedText);
            painter_.drawLine(QPointF(x, height - 8), QPointF(x, height));
        }
        painter_.setPen(Qt::NoPen);
        if (scenario_.duration <= to_) {
            painter_.setBrush(controls::theme().mutedText);
            painter_.drawPolygon(
                QPolygonF{{0, height - 11}, {0, height}, {-9, height}}.translated(layout_.xOf(scenario_.duration), 0));
        }
        if (const double now = preview_.time(); now >= from_ && now <= to_) {
            const double x = layout_.xOf(now);
            painter_.setBrush(controls::theme().accent);
            painter_.drawPolygon(QPolygonF{{-6, 0}, {6, 0}, {0, 9}}.translated(x, 0));
            painter_.fillRect(QRectF(x - 0.75, 0, 1.5, layout_.size.height()), controls::theme().accent);
        }
    }

    QPainter& painter_;
    const TimelineLayout& layout_;
    workspace::Editor& editor_;
    const scene::Preview& preview_;
    const Scenario& scenario_;
    double from_; ///< The seconds in view, plus a small margin.
    double to_;
    std::map<std::string_view, std::size_t> lanes_; ///< Those in view, by actor.
};

} // namespace

void paintTimeline(QPainter& painter, const TimelineLayout& layout, workspace::Editor& editor) {
    LanePainter(painter, layout, editor).paint();
}

} // namespace tiltyard::playtest
