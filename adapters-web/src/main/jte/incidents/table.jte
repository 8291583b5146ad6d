@import dev.reflag.application.incidents.Incident
@import dev.reflag.domain.incident.Tally
@import dev.reflag.web.pages.site.Link
@import dev.reflag.web.pages.site.Tone
@import dev.reflag.web.pages.site.Words
@import java.util.List
@param List<Incident> incidents
@param String group = ""
<div class="scroll">
  <table class="stacked">
    <thead>
      <tr>
        <th>Incident</th><th class="number">Open</th><th class="number">Investigating</th><th class="number">Closed</th>
        <th class="number">Exposed now</th>
      </tr>
    </thead>
    <tbody>
      @for(Incident incident : incidents)
        !{Tally projects = incident.projects();}
        <tr class="${incident.exposedNow() > 0 ? "flagged" : null}">
          <td>
            <a href="${Link.incident(incident.id()).with("group", group)}">${incident.id()}</a>
            @if(incident.withdrawn())<span class="badge plain">Withdrawn</span>@endif
            <small>${incident.summary()}</small>
          </td>
          @template.exposure.tally(projects.open(), Tone.BAD, "Open")
          @template.exposure.tally(projects.investigating(), Tone.DOUBT, "Investigating")
          <td class="number muted" data-label="Closed">${Words.number(projects.total() - projects.unfinished())} of ${Words.number(projects.total())}</td>
          @template.exposure.tally(incident.exposedNow(), Tone.BAD, "Exposed now")
        </tr>
      @endfor
    </tbody>
  </table>
</div>
