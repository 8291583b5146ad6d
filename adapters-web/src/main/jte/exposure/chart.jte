@import java.time.Instant
@import dev.reflag.application.exposure.Summary
@import dev.reflag.web.pages.exposure.Chart
@import dev.reflag.web.pages.site.Words
@param Chart chart
<section class="card">
  <header><h2>Exposed projects over time</h2><small>UTC</small></header>
  @if(chart.points().isEmpty())
    <div class="empty"><p>There is no recorded exposure to draw.</p></div>
  @else
    !{int width = chart.points().size(); int height = chart.height();}
    <figure class="chart padded">
      <div class="scale" aria-hidden="true"><span>${height}</span><span>${height / 2}</span><span>0</span></div>
      <svg viewBox="0 0 ${width} ${height}" preserveAspectRatio="none" role="img"
          aria-label="At most ${Words.count(chart.peak(), "project")} exposed within one step">
        <path class="rule" d="M0 0H${width}M0 ${height / 2}H${width}M0 ${height}H${width}"></path>
        <path class="area" d="${chart.edge()}V${height}Z"></path>
        <path class="edge" d="${chart.edge()}"></path>
        @for(int i = 0; i < width; i++)
          !{Summary.Point point = chart.points().get(i);}
          <rect x="${i}" width="1" height="${height}"><title>${Words.time(point.from())}: ${Words.count(point.projects(), "project")}</title></rect>
        @endfor
      </svg>
      <div class="times">@template.site.time(chart.points().get(0).from())@if(chart.until() == null || chart.until().isAfter(Instant.now()))<span>now</span>@else@template.site.time(chart.until())@endif</div>
    </figure>
    <footer><small>Each step${chart.step().toSeconds() > 0 ? " of " + Words.span(chart.step()) : ""} counts all that are recorded as exposed at some time within it.</small></footer>
  @endif
</section>
