@import dev.reflag.domain.advisory.Exposure
@import dev.reflag.domain.advisory.Match
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Words
@import java.util.List
@param List<Exposure> exposures
@param boolean withAdvisory = true
@param boolean withProject = true
@param boolean mayExcept = false
<div class="scroll">
  <table class="stacked">
    <thead>
      <tr>
        <th>State</th><th>${withProject ? "Project" : "Source"}</th><th>Package</th>
        @if(withAdvisory)<th>Advisory</th>@endif
        <th>First seen (UTC)</th><th>Last seen (UTC)</th><th>Removed (UTC)</th>
        @if(mayExcept)<th><span class="unseen">Action</span></th>@endif
      </tr>
    </thead>
    <tbody>
      @for(Exposure exposure : exposures)
        !{boolean current = exposure.state() == Exposure.State.CURRENT;}
        !{boolean flagged = current && exposure.match().flags() && !exposure.excepted();}
        <tr class="${flagged ? "flagged" : null}">
          <td class="tight">
            <span class="badge ${flagged ? "bad" : exposure.excepted() ? "plain" : "doubt"}">${Words.label(exposure.state())}${exposure.excepted() ? ", excepted" : ""}</span>
            <small>${exposure.match() == Match.LISTED ? "version listed" : exposure.match() == Match.RANGE ? "in a range" : "cannot be compared"}</small>
          </td>
          <td>
            @if(withProject)
              @if(exposure.deleted())
                ${exposure.project()} <span class="badge plain">Deleted</span>
              @else
                <a href="${Link.project(exposure.project()).with("ref", exposure.ref())}">${exposure.project()}</a>
              @endif
              @if(exposure.archived())<span class="badge plain">Archived</span>@endif
              <small>${exposure.ref()}${exposure.defaultRef() ? " (default)" : ""} · ${exposure.source()}</small>
            @else
              ${exposure.source()}
            @endif
          </td>
          <td>
            <strong>${exposure.name()}</strong> <code>${exposure.version()}</code> <span class="muted">${exposure.ecosystem()}</span>
            @if(Boolean.TRUE.equals(exposure.dev()))<span class="badge plain">Dev</span>@endif
            @template.exposure.through(exposure.path())
          </td>
          @if(withAdvisory)<td class="tight"><a href="${Link.advisory(exposure.advisory())}">${exposure.advisory()}</a></td>@endif
          <td data-label="First seen">@template.site.commit(exposure.firstCommit())<small>@template.site.time(exposure.firstSeen())</small></td>
          <td data-label="Last seen">@template.site.commit(exposure.lastCommit())<small>@template.site.time(exposure.lastSeen())</small></td>
          <td data-label="Removed">
            @if(exposure.removedAt() == null)
              <span class="muted">${current ? "still there" : ""}</span>
            @else
              @template.site.commit(exposure.removedCommit())<small>@template.site.time(exposure.removedAt())</small>
            @endif
          </td>
          @if(mayExcept)
            !{Link except = Link.to("/exception").with("advisory", exposure.advisory()).with("path", exposure.project())
                .with("ecosystem", exposure.ecosystem()).with("name", exposure.name()).with("version", exposure.version());}
            <td class="number">@if(!exposure.excepted() && !exposure.deleted())<a class="button small" href="${except}">Except…</a>@endif</td>
          @endif
        </tr>
      @endfor
    </tbody>
  </table>
</div>
