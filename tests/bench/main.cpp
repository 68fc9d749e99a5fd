// Runs the rows and prints them as a Markdown table. It fails only if a row's two sides disagree, never on a time.
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTextStream>
#include <QThread>

#include <hwy/targets.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace gloam::bench {
namespace {

QString threeDigits(double value)
{
    return QString::number(value, 'f', value >= 100 ? 0 : value >= 10 ? 1 : 2);
}

QString figureText(double value, Measure measure)
{
    if (measure == Measure::Bytes)
        return threeDigits(value / (1 << 20)) + " MiB";
    constexpr std::array units{"s", "ms", "µs", "ns"};
    std::size_t unit = 0;
    for (; value < 1 && unit + 1 < units.size(); ++unit)
        value *= 1000;
    return threeDigits(value) + ' ' + units[unit];
}

class Table {
public:
    explicit Table(const std::vector<Row>& rows)
    {
        constexpr qsizetype figureWidth = 10;
        for (const Row& row : rows) {
            m_widths[0] = std::max(m_widths[0], row.work.size());
            m_widths[2] = std::max(m_widths[2], row.peer.size() + figureWidth);
        }
        print({"work", "Gloam", "peer", "ratio", "target"});
        print({}, '-');
    }

    /// Returns whether the two sides agreed.
    bool run(const Row& row)
    {
        try {
            setThreadCount(1);
            const Figures figures = row.run();
            const double ratio = figures.peer / figures.gloam;
            print({row.work, figureText(figures.gloam, figures.measure),
                   figureText(figures.peer, figures.measure) + ", " + row.peer, threeDigits(ratio) + "×",
                   row.target == 0 ? "none" : QString::number(row.target) + (ratio < row.target ? "×, missed" : "×")});
            return true;
        } catch (const Error& error) {
            print({row.work, "FAILED", error.message()});
            return false;
        }
    }

private:
    void print(const std::array<QString, 5>& cells, QChar padding = ' ')
    {
        for (std::size_t column = 0; column < cells.size(); ++column)
            m_out << "| " << cells[column].leftJustified(m_widths[column], padding) << ' ';
        m_out << '|' << Qt::endl;
    }

    QTextStream m_out{stdout};
    std::array<qsizetype, 5> m_widths{4, 8, 4, 7, 12};
};

int runTable(const QString& filter)
{
    std::erase_if(rows(),
                  [&](const Row& row) { return !(row.work + ' ' + row.peer).contains(filter, Qt::CaseInsensitive); });
    if (rows().empty()) {
        QTextStream(stderr) << "No row's work or peer contains \"" << filter << "\".\n";
        return 2;
    }
    const std::int64_t targets = hwy::SupportedTargets() & HWY_TARGETS;
    QTextStream(stdout) << QThread::idealThreadCount() << " cores; Highway uses " << hwy::TargetName(targets & -targets)
                        << ".\n\n";
    Table table(rows());
    return std::ranges::count_if(rows(), [&](const Row& row) { return !table.run(row); }) == 0 ? 0 : 1;
}

} // namespace
} // namespace gloam::bench

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Times Gloam beside its peers.");
    parser.addHelpOption();
    parser.addOption({"avx2", "Hold Highway to AVX2, as on a processor without AVX-512."});
    parser.addOption({"cpu-time", "Count processor time, which is steadier on a busy machine."});
    parser.addPositionalArgument("filter", "Run only the rows whose work or peer contains this text.", "[FILTER]");
    parser.process(application);
    // Better targets have lower bits. DisableTargets() will not do: Highway 1.0.3 undoes it on the next query.
    if (parser.isSet("avx2"))
        hwy::SetSupportedTargetsForTest(hwy::SupportedTargets() & ~(HWY_AVX2 - 1));
    if (parser.isSet("cpu-time"))
        gloam::bench::useCpuTime();
    return gloam::bench::runTable(parser.positionalArguments().join(' '));
}
