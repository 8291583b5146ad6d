@import dev.reflag.application.history.ScanIntake
@import dev.reflag.domain.history.Scan
@import dev.reflag.domain.tree.TreePath
@import dev.reflag.web.pages.site.Words
@param TreePath path
@param ScanIntake.Coverage history

!{int shown = 20;}
<section class="card" id="history">
  <header><h2>History</h2></header>
  <div class="padded stack">
    @if(history.whole())
      <p>It is known from the repository's first commit.</p>
    @else
      <p>
        @if(history.since() == null)None of it is known.@else It is known from @template.site.time(history.since()) UTC, and not before.@endif
        Read all of it from a full clone with <code>reflag scan REPOSITORY --project ${path.toString()}</code>.
      </p>
    @endif
    @if(!history.gaps().isEmpty())
      <p class="notice doubt"><strong>${Words.count(history.gaps().size(), "revision")} of its lock files could not be read in full.</strong> Check them by hand.</p>
      <ul>
        @for(Scan.Gap gap : history.gaps().stream().limit(shown).toList())
          <li>${gap.source()} at @template.site.commit(gap.began().commit()) of @template.site.time(gap.began().at()) UTC: <span class="muted">${gap.reason()}</span></li>
        @endfor
        @if(history.gaps().size() > shown)<li class="muted">and ${Words.number(history.gaps().size() - shown)} more</li>@endif
      </ul>
    @endif
  </div>
</section>
