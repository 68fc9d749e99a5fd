// Runs the rows and the waits, and prints a Markdown table of each. It fails on a wrong result, never on a time.
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "tests/bench/bench.h"
#include "tests/bench/waits.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>
#include <QTextStream>
#include <QThread>

#include <hwy/targets.h>

#include <algorithm>
#include <array>

namespace gloam::bench {
namespace {

QString threeDigits(double value)
{
    return QString::number(value, 'f', value >= 100 ? 0 : value >= 10 ? 1 : 2);
}

QString figureText(double value, Measure measure = Measure::Seconds)
{
    if (measure == Measure::Bytes)
        return threeDigits(value / (1 << 20)) + " MiB";
    constexpr std::array units{"s", "ms", "µs", "ns"};
    std::size_t unit = 0;
    for (; value < 1 && unit + 1 < units.size(); ++unit)
        value *= 1000;
    return threeDigits(value) + ' ' + units[unit];
}

QStringList cellsOf(const Row& row)
{
    setThreadCount(1);
    const Figures figures = row.run();
    const double ratio = figures.peer / figures.gloam;
    return {figureText(figures.gloam, figures.measure), figureText(figures.peer, figures.measure) + ", " + row.peer,
            threeDigits(ratio) + "×",
            row.target == 0
                ? "none"
                : QString::number(row.target, 'g', row.target < 1 ? 3 : 6) + (ratio < row.target ? "×, missed" : "×")};
}

/// The 99th percentile, if there are enough times for one.
QString slowEndOf(const Times& times)
{
    if (times.size() >= 200)
        return figureText(percentile(times, 99));
    return times.size() > 1 ? figureText(std::ranges::max(times)) + " at worst" : "";
}

QStringList cellsOf(const Wait& wait)
{
    useAllCores();
    QStringList cells{QString("%1; %2 %3").arg(wait.sizes.small).arg(wait.sizes.large).arg(wait.sizes.unit)};
    for (const int size : {wait.sizes.small, wait.sizes.large}) {
        const Times times = wait.run(size);
        require(!times.empty(), "nothing was timed");
        cells << figureText(percentile(times, 50)) << slowEndOf(times);
    }
    return cells;
}

struct Column {
    QString heading;
    qsizetype width = 8;
};

/// Runs the entries, after a first column for their work. Returns how many failed.
template <class Entry> int printTable(const std::vector<Entry>& entries, List<Column> columns)
{
    if (entries.empty())
        return 0;
    columns.prepend({"work", std::ranges::max(entries, {}, [](auto& entry) { return entry.work.size(); }).work.size()});
    QTextStream out(stdout);
    const auto print = [&](const QStringList& cells, QChar padding = ' ') {
        for (qsizetype index = 0; index < columns.size(); ++index) {
            const qsizetype width = std::max(columns[index].width, columns[index].heading.size());
            out << "| " << cells.value(index).leftJustified(width, padding) << ' ';
        }
        out << '|' << Qt::endl;
    };
    QStringList headings;
    std::ranges::transform(columns, std::back_inserter(headings), &Column::heading);
    out << '\n';
    print(headings);
    print({}, '-');
    int failures = 0;
    for (const Entry& entry : entries) {
        try {
            print(QStringList{entry.work} + cellsOf(entry));
        } catch (const Error& error) {
            print({entry.work, "FAILED", toQt(error.message())});
            ++failures;
        }
    }
    return failures;
}

int printTables(const QString& filter)
{
    const auto isLeftOut = [&](const QString& text) { return !text.contains(filter, Qt::CaseInsensitive); };
    std::erase_if(rows(), [&](const Row& row) { return isLeftOut("peers " + row.work + ' ' + row.peer); });
    std::erase_if(waits(), [&](const Wait& wait) { return isLeftOut("waits " + wait.work); });
    if (rows().empty() && waits().empty()) {
        QTextStream(stderr) << "No row's work or peer contains \"" << filter << "\".\n";
        return 2;
    }
    const std::int64_t targets = hwy::SupportedTargets() & HWY_TARGETS;
    QTextStream(stdout) << QThread::idealThreadCount() << " cores; Highway uses " << hwy::TargetName(targets & -targets)
                        << "; windows are " << QApplication::platformName() << ".\n";
    int failures = printTable(rows(), {{"Gloam"}, {"peer", 42}, {"ratio"}, {"target", 12}});
    failures +=
        printTable(waits(), {{"small; large", 22}, {"small: median"}, {"99%", 16}, {"large: median"}, {"99%", 16}});
    return failures == 0 ? 0 : 1;
}

/// Windows are real wherever there is a display, but the user's settings, scores and speakers are left alone.
void prepareEnvironment(const QString& home)
{
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(name, QFile::encodeName(home));
    qputenv("SDL_AUDIODRIVER", "dummy");
    if (std::ranges::all_of(std::array{"QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"}, qEnvironmentVariableIsEmpty))
        qputenv("QT_QPA_PLATFORM", "offscreen");
}

} // namespace
} // namespace gloam::bench

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    gloam::bench::prepareEnvironment(home.path());
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("gloam");
    QCommandLineParser parser;
    parser.setApplicationDescription("Times Gloam beside its peers, and then all that people wait for.");
    parser.addHelpOption();
    parser.addOption({"avx2", "Hold Highway to AVX2, as on a processor without AVX-512."});
    parser.addOption({"cpu-time", "Count processor time, which is steadier on a busy machine."});
    parser.addOption({"maze", "Use the walls of this level for the waits among 100000 walls.", "LEVEL"});
    parser.addPositionalArgument(
        "filter", "Run only the rows whose work or peer contains this text, or one table: peers or waits.", "[FILTER]");
    parser.process(application);
    // Better targets have lower bits. DisableTargets() will not do: Highway 1.0.3 undoes it on the next query.
    if (parser.isSet("avx2"))
        hwy::SetSupportedTargetsForTest(hwy::SupportedTargets() & ~(HWY_AVX2 - 1));
    if (parser.isSet("cpu-time"))
        gloam::bench::useCpuTime();
    gloam::bench::chosenMaze() = parser.value("maze");
    return gloam::bench::printTables(parser.positionalArguments().join(' '));
}
